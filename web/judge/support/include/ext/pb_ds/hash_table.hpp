// pb_ds's hash tables. Programs choose gp_hash_table for its speed, so it probes one flat array, as GCC's does.
#pragma once
#include <cstddef>
#include <ext/pb_ds/entry.hpp>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace __gnu_pbds {

template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>> class gp_hash_table {
    using Entry = __entry<Key, Mapped>;
    using Stored = typename Entry::type;

    /** A slot stays `used` after its entry is erased, so that a search goes on past it. */
    struct Slot {
        std::optional<Stored> entry;
        bool used = false;
    };

    mutable std::vector<Slot> slots = std::vector<Slot>(8);
    std::size_t entries = 0, used_slots = 0;

  public:
    using key_type = Key;
    using mapped_type = Mapped;
    using value_type = std::remove_const_t<Stored>;
    using size_type = std::size_t;

    struct iterator {
        using iterator_category = std::forward_iterator_tag;
        using difference_type = std::ptrdiff_t;
        using value_type = gp_hash_table::value_type;
        using pointer = Stored *;
        using reference = Stored &;
        Slot *slot = nullptr, *past_last = nullptr;

        reference operator*() const { return *slot->entry; }
        pointer operator->() const { return &**this; }
        iterator &operator++() {
            do ++slot;
            while (slot != past_last && !slot->entry);
            return *this;
        }
        iterator operator++(signed) {
            iterator before = *this;
            return ++*this, before;
        }
        bool operator==(const iterator &other) const { return slot == other.slot; }
        bool operator!=(const iterator &other) const { return slot != other.slot; }
    };
    using const_iterator = iterator;
    using point_iterator = iterator;
    using point_const_iterator = iterator;

    gp_hash_table() = default;
    /** KACTL's way to ask for a size at the start, which we can do without. */
    using __policy = std::initializer_list<std::size_t>;
    gp_hash_table(__policy, __policy, __policy, __policy, __policy) {}
    gp_hash_table(const gp_hash_table &) = default;
    gp_hash_table(gp_hash_table &&other) { swap(other); }
    gp_hash_table &operator=(gp_hash_table other) { return swap(other), *this; }

    size_type size() const { return entries; }
    bool empty() const { return entries == 0; }
    iterator begin() const { return slots[0].entry ? at(slots.data()) : ++at(slots.data()); }
    iterator end() const { return at(slots.data() + slots.size()); }

    iterator find(const Key &key) const {
        Slot *slot = slot_for(key);
        return slot->entry ? at(slot) : end();
    }

    std::pair<iterator, bool> insert(const value_type &entry) {
        Slot *slot = slot_for(Entry::key_of(entry));
        if (slot->entry) return {at(slot), false};
        if (2 * used_slots >= slots.size()) {
            rebuild();
            slot = slot_for(Entry::key_of(entry));
        }
        fill(slot, entry);
        return {at(slot), true};
    }

    Mapped &operator[](const Key &key) {
        Slot *slot = slot_for(key);
        return std::get<1>(slot->entry ? *slot->entry : *std::get<0>(insert({key, Mapped()})));
    }

    bool erase(const Key &key) {
        Slot *slot = slot_for(key);
        return slot->entry && (slot->entry.reset(), entries--);
    }

    void clear() { gp_hash_table().swap(*this); }
    void swap(gp_hash_table &other) {
        slots.swap(other.slots);
        std::swap(entries, other.entries);
        std::swap(used_slots, other.used_slots);
    }

  private:
    [[no_unique_address]] mutable Hash hash_of;

    iterator at(Slot *slot) const { return {slot, slots.data() + slots.size()}; }

    /** The key's slot, or the unused one where it would go. */
    Slot *slot_for(const Key &key) const {
        // The multiplication spreads the keys, as std::hash gives an integer back unchanged.
        for (std::size_t place = std::size_t(hash_of(key)) * 0x9e3779b97f4a7c15 >> 32;; place++) {
            Slot *slot = &slots[place & (slots.size() - 1)];
            if (!slot->used || (slot->entry && Equal()(Entry::key_of(*slot->entry), key))) return slot;
        }
    }

    template <class Value> void fill(Slot *slot, Value &&entry) {
        slot->entry.emplace(std::forward<Value>(entry));
        slot->used = true;
        entries++;
        used_slots++;
    }

    void rebuild() {
        std::vector<Slot> old(slots.size() * (4 * entries > slots.size() ? 2 : 1));
        old.swap(slots);
        entries = used_slots = 0;
        for (Slot &slot : old)
            if (slot.entry) fill(slot_for(Entry::key_of(*slot.entry)), std::move(*slot.entry));
    }
};

/** This one keeps its entries where they are, as the standard containers do. */
template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>>
struct cc_hash_table : std::conditional_t<std::is_same_v<Mapped, null_type>, std::unordered_set<Key, Hash, Equal>,
                                          std::unordered_map<Key, Mapped, Hash, Equal>> {};

} // namespace __gnu_pbds
