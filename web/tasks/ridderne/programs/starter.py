# Read the number of knights.
knights = int(input())

# wardrobes[k] lists the kinds of armour that knight k owns.
wardrobes = []
for k in range(knights):
    numbers = list(map(int, input().split()))
    # The first number on the line is only the count, so leave it out.
    wardrobes.append(numbers[1:])

# Write your solution here.
# Print the number of ways, modulo 1000003.
