import io
import sys

sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")

def move(n, a, b, c):
    if n == 0:
        return
    move(n-1, a, c, b)  # 先把上面的移开
    print(f"把第{n}个盘子从{a}移到{c}")
    move(n-1, b, a, c)

move(eval(input("请输入汉诺塔的层数：")), "A", "B", "C")
