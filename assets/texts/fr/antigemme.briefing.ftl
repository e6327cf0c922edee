## Sur la carte d’un scénario

antigemme-briefing-own-points = Les paires de gemmes et les colonnes abattues comptent comme d’habitude (A16).
antigemme-award-pairs = Paires de gemmes
antigemme-award-column = Colonnes abattues
