# Python is too slow to visit 100 million cells one at a time.
# So this floods a whole run of low cells in a row at once.
def main():
    rows, columns = map(int, input().split())
    dam_row, dam_column = map(int, input().split())
    level = int(input())

    # Turn each digit into the depth of water there. Dry land gets 0.
    depth_of_digit = [max(level - height, 0) for height in range(10)]
    to_depths = bytes.maketrans(b"0123456789", bytes(depth_of_digit))
    DRY = bytes([0])
    depths = []
    for row in range(rows):
        digits = input().strip().encode()
        depths.append(bytearray(digits.translate(to_depths) + DRY))

    # A stretch is a row, and the columns where water touches that row.
    stretches = [(dam_row, dam_column, dam_column + 1)]
    volume = 0
    while stretches:
        row, start, stop = stretches.pop()
        cells = depths[row]
        # Skip the dry cells at the start of the stretch.
        start = stop - len(cells[start:stop].lstrip(DRY))
        if start == stop:
            continue

        # The water runs left and right until it meets dry land.
        left = cells.rfind(DRY, 0, start) + 1
        right = cells.find(DRY, start)
        volume += sum(cells[left:right])
        # Setting the run to 0 keeps it from being counted twice.
        cells[left:right] = DRY * (right - left)

        # Go on with the rest of the stretch, and with the rows above and below.
        if right < stop:
            stretches.append((row, right, stop))
        if row > 0:
            stretches.append((row - 1, left, right))
        if row < rows - 1:
            stretches.append((row + 1, left, right))
    print(volume)


main()
