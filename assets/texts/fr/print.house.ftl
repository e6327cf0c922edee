print-house-pieces = Matériel des règles maison
print-house-advice = Posez une pièce sur la case colorée de chaque piste. Notez dans le cadre en pointillé une valeur qui en sort.
print-house-actions = Actions
print-house-table = La table
