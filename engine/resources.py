"""The five resources. A cost or an income is a string with one letter per unit, such as "TTX"."""

LETTERS = "TIOPX"
CREDITS = "X"
NAMES = {"T": "oil", "I": "tech", "O": "essence", "P": "scrap", "X": "credits"}
