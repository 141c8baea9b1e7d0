def hanoi(n, start, end):
	if n == 0:
		return
	other = 6 - start - end
	hanoi(n - 1, start, other)
	print("%d -> %d" % (start, end))
	hanoi(n - 1, other, end)

hanoi(4, 1, 3)
