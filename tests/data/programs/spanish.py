# -*- coding: utf-8 -*-
def hanói(número, origen, destino, auxiliar):
    if número > 0:
        hanói(número - 1, origen, auxiliar, destino)
        print("Mover el disco", número, "de la torre", origen, "a la torre", destino)
        hanói(número - 1, auxiliar, destino, origen)

discos = int(input("¿Cuántos discos? "))
hanói(discos, 1, 3, 2)
print("¡Terminado!")
