// pb_ds's `tree`: a set or map that can also find its k-th key and a key's rank. It is a treap, whatever tag is given.
#pragma once
#include <cstddef>
#include <ext/pb_ds/entry.hpp>
#include <functional>
#include <iterator>
#include <memory>

namespace __gnu_pbds {

struct rb_tree_tag {};
struct splay_tree_tag {};
struct ov_tree_tag {};
template <class, class, class, class> struct null_node_update {};
template <class, class, class, class> struct tree_order_statistics_node_update {};

template <class Key, class Mapped, class Less = std::less<Key>, class Tag = rb_tree_tag,
          template <class, class, class, class> class Update = null_node_update, class Allocator = std::allocator<char>>
class tree {
    using Entry = __entry<Key, Mapped>;
    using Stored = typename Entry::type;
    enum Side : bool { Left, Right };

    struct Link {
        Link *parent = nullptr, *child[2] = {};
        unsigned count = 1, priority = ~0u;
    };
    struct Node : Link {
        Stored entry;
        explicit Node(const Stored &entry) : entry(entry) {}
    };

    /** It stands for end(). The whole tree is its left child, so it comes after every key. */
    Link top;
    [[no_unique_address]] mutable Less is_less;

  public:
    using key_type = Key;
    using mapped_type = Mapped;
    using value_type = std::remove_const_t<Stored>;
    using size_type = std::size_t;

    struct iterator {
        using iterator_category = std::bidirectional_iterator_tag;
        using difference_type = std::ptrdiff_t;
        using value_type = tree::value_type;
        using pointer = Stored *;
        using reference = Stored &;
        Link *link = nullptr;

        /** Programs read *find_by_order(size()) before they check, and GCC gives them a harmless value. */
        reference operator*() const {
            alignas(Stored) static unsigned char nothing[sizeof(Stored)];
            return link->parent ? static_cast<Node *>(link)->entry : *reinterpret_cast<Stored *>(nothing);
        }
        pointer operator->() const { return &**this; }
        iterator &operator++() { return link = neighbour(link, Right), *this; }
        iterator &operator--() { return link = neighbour(link, Left), *this; }
        iterator operator++(signed) { return {std::exchange(link, neighbour(link, Right))}; }
        iterator operator--(signed) { return {std::exchange(link, neighbour(link, Left))}; }
        bool operator==(const iterator &other) const { return link == other.link; }
        bool operator!=(const iterator &other) const { return link != other.link; }
    };
    using const_iterator = iterator;
    using point_iterator = iterator;
    using point_const_iterator = iterator;
    using reverse_iterator = std::reverse_iterator<iterator>;

    tree(const Less &less = Less()) : is_less(less) {}
    template <class Iterator> tree(Iterator from, Iterator to) {
        for (; from != to; ++from) insert(*from);
    }
    tree(const tree &other) : is_less(other.is_less) { attach(&top, Left, copy_of(other.root())); }
    tree(tree &&other) noexcept : is_less(other.is_less) { swap(other); }
    tree &operator=(tree other) { return swap(other), *this; }
    ~tree() { destroy(root()); }

    size_type size() const { return count_of(root()); }
    bool empty() const { return !root(); }
    iterator begin() const { return {outermost(end().link, Left)}; }
    iterator end() const { return {const_cast<Link *>(&top)}; }
    reverse_iterator rbegin() const { return reverse_iterator(end()); }
    reverse_iterator rend() const { return reverse_iterator(begin()); }

    iterator lower_bound(const Key &key) const {
        return first_where([&](const Key &other) { return !is_less(other, key); });
    }
    iterator upper_bound(const Key &key) const {
        return first_where([&](const Key &other) { return is_less(key, other); });
    }
    iterator find(const Key &key) const {
        iterator found = lower_bound(key);
        return found == end() || is_less(key, key_of(found.link)) ? end() : found;
    }

    iterator find_by_order(size_type order) const {
        for (Link *link = root(); link;) {
            size_type before = count_of(link->child[Left]);
            if (order == before) return {link};
            link = link->child[order > before];
            if (order > before) order -= before + 1;
        }
        return end();
    }

    /** With less_equal, which makes the set a multiset, this still counts only the smaller keys, as in GCC. */
    size_type order_of_key(const Key &key) const {
        size_type order = 0;
        for (Link *link = root(); link;) {
            bool passes = !is_less(key, key_of(link)) && is_less(key_of(link), key);
            if (passes) order += count_of(link->child[Left]) + 1;
            link = link->child[passes];
        }
        return order;
    }

    std::pair<iterator, bool> insert(const value_type &entry) {
        const Key &key = Entry::key_of(entry);
        Link *parent = &top, *not_greater = nullptr;
        bool side = Left;
        for (Link *link = root(); link; link = link->child[side]) {
            parent = link;
            side = !is_less(key, key_of(link));
            if (side == Right) not_greater = link;
        }
        if (not_greater && !is_less(key_of(not_greater), key)) return {{not_greater}, false};

        Link *node = new Node(entry);
        node->priority = next_priority();
        attach(parent, side, node);
        for (Link *above = parent; above != &top; above = above->parent) above->count++;
        while (node->priority > node->parent->priority) rotate_up(node);
        return {{node}, true};
    }

    Mapped &operator[](const Key &key) { return std::get<1>(*std::get<0>(insert({key, Mapped()}))); }

    iterator erase(iterator place) {
        if (place == end()) return place;
        Link *node = (place++).link;
        for (Link *above = node->parent; above != &top; above = above->parent) above->count--;
        attach(node->parent, side_of(node), merged(node->child[Left], node->child[Right]));
        delete static_cast<Node *>(node);
        return place;
    }
    bool erase(const Key &key) {
        iterator found = find(key);
        return found != end() && (erase(found), true);
    }

    void clear() { destroy(std::exchange(top.child[Left], nullptr)); }
    void swap(tree &other) {
        Link *mine = root();
        attach(&top, Left, other.root());
        attach(&other.top, Left, mine);
    }

    /** Takes the other tree's keys, which must all be smaller or all be greater than its own. */
    void join(tree &other) {
        if (!empty() && !other.empty() && is_less(key_of(other.begin().link), key_of(begin().link))) swap(other);
        attach(&top, Left, merged(root(), std::exchange(other.top.child[Left], nullptr)));
    }

    /** Moves the keys that are greater than this one to the other tree. */
    void split(const Key &key, tree &other) {
        other.clear();
        auto [smaller, greater] = divided(root(), key);
        attach(&top, Left, smaller);
        attach(&other.top, Left, greater);
    }

  private:
    Link *root() const { return top.child[Left]; }
    static const Key &key_of(Link *link) { return Entry::key_of(static_cast<Node *>(link)->entry); }
    static size_type count_of(Link *link) { return link ? link->count : 0; }
    static bool side_of(Link *link) { return link->parent->child[Right] == link; }

    static unsigned next_priority() {
        static std::size_t state;
        return (state = state * 6364136223846793005 + 1) >> 33;
    }

    static Link *attach(Link *parent, bool side, Link *child) {
        parent->child[side] = child;
        if (child) child->parent = parent;
        return parent;
    }
    static Link *recounted(Link *link) {
        link->count = count_of(link->child[Left]) + count_of(link->child[Right]) + 1;
        return link;
    }

    static Link *outermost(Link *link, bool side) {
        while (link->child[side]) link = link->child[side];
        return link;
    }
    /** Past either end, it is end(). */
    static Link *neighbour(Link *link, bool side) {
        if (link->child[side]) return outermost(link->child[side], !side);
        while (link->parent && side_of(link) == side) link = link->parent;
        return link->parent ? link->parent : link;
    }

    template <class Test> iterator first_where(Test holds) const {
        iterator first = end();
        for (Link *link = root(); link;) {
            bool found = holds(key_of(link));
            if (found) first.link = link;
            link = link->child[!found];
        }
        return first;
    }

    static void rotate_up(Link *node) {
        Link *parent = node->parent;
        bool side = side_of(node);
        attach(parent->parent, side_of(parent), node);
        recounted(attach(parent, side, node->child[!side]));
        recounted(attach(node, !side, parent));
    }

    static Link *merged(Link *smaller, Link *greater) {
        if (!smaller || !greater) return smaller ? smaller : greater;
        if (smaller->priority > greater->priority)
            return recounted(attach(smaller, Right, merged(smaller->child[Right], greater)));
        return recounted(attach(greater, Left, merged(smaller, greater->child[Left])));
    }

    std::pair<Link *, Link *> divided(Link *link, const Key &key) const {
        if (!link) return {};
        bool side = !is_less(key, key_of(link));
        auto [smaller, greater] = divided(link->child[side], key);
        if (side == Right) return {recounted(attach(link, Right, smaller)), greater};
        return {smaller, recounted(attach(link, Left, greater))};
    }

    static Link *copy_of(Link *link) {
        if (!link) return nullptr;
        Link *copy = new Node(*static_cast<Node *>(link));
        for (bool side : {Left, Right}) attach(copy, side, copy_of(link->child[side]));
        return copy;
    }

    static void destroy(Link *link) {
        if (!link) return;
        for (Link *child : link->child) destroy(child);
        delete static_cast<Node *>(link);
    }
};

} // namespace __gnu_pbds
