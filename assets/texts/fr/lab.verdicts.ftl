lab-verdict =
    { $fairness ->
        [fairer] Le jeu est **plus équitable**.
        [less_fair] Le jeu est **moins équitable**.
        [same] Le jeu est **aussi équitable qu’avant**, à { $margin } points près.
       *[undecided] **Pas de verdict** sur l’équité.
    } { $length ->
        [longer] Les parties sont **plus longues**.
        [shorter] Les parties sont **plus courtes**.
        [same] Les parties sont **aussi longues qu’avant**, à { $margin } % près.
       *[undecided] **Pas de verdict** sur la durée.
    }
lab-its-rules = Ce qui change : { $text }
lab-same-rules = Ses règles sont celles de la base.
lab-more-rules = Autres changements : { $count }.
lab-signed =
    { $sign ->
        [plus] +
        [minus] −
       *[none] {""}
    }{ $size }
lab-share = « { $metric } », à { $figure }
lab-fairness-change = Écart à l’équilibre : **{ $by } points** (de { $low } à { $high }). La part la plus inégale était { $before }. C’est maintenant { $now }.
lab-length-change = Durée : **{ $by } tours** (de { $low } à { $high }), contre { $before } avant.
lab-next = **À essayer ensuite :** { $text }
lab-next-endings = obtenir plus de parties avec un vainqueur, car elles seules disent qui est avantagé.
lab-next-games =
    { $bots ->
        [yes] jouer plus de parties. Si l’écart reste le même, il en faudrait environ { $games } par variante.
       *[no] faire jouer les deux versions par des robots. Si l’écart reste le même, il faut environ { $games } parties de chacune.
    }
lab-next-table =
    y jouer avec de vrais joueurs : personne n’y est nettement avantagé.{ $length ->
        [longer] {" "}Voyez si la partie plus longue les gêne.
       *[other] {""}
    }
lab-next-value = **{ $setting }**. Si la tendance se poursuit, c’est ce qui rapproche le plus « { $metric } » de l’équilibre.
lab-next-even-out =
    { $fairness ->
        [fairer] aller un peu plus loin, pour équilibrer { $share }.
        [less_fair] affaiblir le changement, ou en ajouter un qui équilibre { $share }.
       *[other] un autre changement, qui vise { $share }.
    }
lab-next-between = un entre-deux avec la base, car le changement va trop loin : { $share }.
lab-settled = L’essai s’est arrêté de lui-même après { $games } parties par variante, car il avait sa réponse. Ses verdicts tiennent compte des examens faits en chemin.
lab-capped = L’essai a atteint son plafond de { $games } parties par variante avant que tout soit tranché ou connu à { $margin } points près. On peut lui en donner d’autres.
lab-too-few = **Trop peu de parties pour conclure.** Il en faut { $fewest } pour qu’un écart soit dit net. { $counts }
lab-games-of = { $name } en compte { $games }.
lab-games-of-each =
    { $variants ->
        [one] Ce rapport en compte { $games }.
       *[other] Chaque variante en compte { $games }.
    }
lab-few = La part la moins sûre, « { $metric } », repose sur { $games } parties et n’est connue qu’à { $points } points près. Un essai d’environ { $needed } parties ferait descendre à 5.
lab-tune-missed = **{ $key } = { $value }** s’approche le plus de la cible de { $target } pour « { $metric } », mais de nouvelles graines ne le confirment pas : elles donnent { $figure } ({ $interval }).
lab-tune-too_wide = **{ $key } = { $value }** s’approche le plus de la cible de { $target } pour « { $metric } », mais { $games } parties ne suffisent pas pour dire qu’elle est atteinte. De nouvelles graines donnent { $figure } ({ $interval }).
lab-bad-until = --until attend un nombre de points de { $least } à { $most }, et non « { $text } ».
lab-bad-resume = Les parties d’un essai ne peuvent pas être gardées dans ce fichier ({ $cause }). Donnez à --resume un nouveau nom, ou un fichier qu’il a créé.
lab-form-until = Arrêt
lab-form-until-help = Un essai peut s’arrêter de lui-même, dès qu’il a ses verdicts ou connaît ses chiffres avec cette précision.
lab-until =
    { $points ->
        [0] Après toutes les parties
        [one] À 1 point près
       *[other] À { $points } points près
    }
lab-form-most-games = Parties au plus
lab-workload-until = Il s’arrête dès qu’il sait. Au plus : { $workload }
lab-progress-until = { $done } parties, sur { $total } au plus
lab-so-far = **{ $name }**, jusqu’ici. { $text }
lab-more-games = Plus de parties
lab-more-games-count = { $count } de plus par variante
lab-form-precision =
    { $points ->
        [one] Une part de toutes ces parties, à { $points } point près
       *[other] Une part de toutes ces parties, à { $points } points près
    }
lab-at-most = { $text }, au plus
lab-next-edge = jouer plus de parties, pour voir s’il reste un avantage dans { $share }.
lab-plays-alike =
    { $why ->
        [unused] Chaque partie s’est déroulée comme dans la base : le changement n’a peut-être jamais servi.
        [idle] Chaque partie s’est déroulée comme dans la base, bien que le changement ait servi.
       *[base] Chaque partie s’est déroulée comme dans la base.
    }
lab-next-into-play =
    { $why ->
        [unused] faire entrer le changement en jeu, avec une valeur plus hardie, plus d’exemplaires ou une condition plus facile.
        [idle] donner plus d’effet au changement, s’il doit modifier le jeu.
       *[base] quelque chose qui diffère de la base.
    }
lab-next-met = y jouer avec des gens, puisque la cible est atteinte.
lab-next-too_wide = jouer plus de parties, pour voir si la cible est atteinte.
lab-answered = L’essai a sa réponse, sur { $games } parties par variante. Ses verdicts tiennent compte des examens faits en chemin.
lab-next-weaken = affaiblir **{ $name }**, sauf si ce doit être le meilleur tirage : rien d’autre n’a paru aussi fort.
