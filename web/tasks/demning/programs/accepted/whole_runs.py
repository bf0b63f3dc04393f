# Floods a whole run of low cells in a row at once, as a loop over single cells is too slow in Python.
h, b = map(int, input().split())
u, v = map(int, input().split())
w = int(input())

# A cell holds its depth, and 0 if it is dry land or already counted.
to_depth = bytes.maketrans(b"0123456789", bytes(max(w - height, 0) for height in range(10)))
depths = [bytearray(input().strip().encode().translate(to_depth) + b"\0") for _ in range(h)]

volume = 0
stretches = [(u, v, v + 1)]  # a row, and the columns where water touches it
while stretches:
    r, start, stop = stretches.pop()
    row = depths[r]
    start = stop - len(row[start:stop].lstrip(b"\0"))
    if start == stop:
        continue
    left, right = row.rfind(0, 0, start) + 1, row.find(0, start)
    volume += sum(row[left:right])
    row[left:right] = bytes(right - left)
    if right < stop:
        stretches.append((r, right, stop))
    if r > 0:
        stretches.append((r - 1, left, right))
    if r < h - 1:
        stretches.append((r + 1, left, right))
print(volume)
