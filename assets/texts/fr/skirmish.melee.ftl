skirmish-tool-sight = Vue
skirmish-tool-sight-help = Montrer ce qu’une unité voit et ce qui la menace. Cliquez sur n’importe quelle unité, à vous ou non. Touche : I
skirmish-advice-sight =
    { $keys ->
        [yes] **N** montre la vue de l’unité suivante. **Échap** pour revenir.
       *[other] Cliquez sur une unité pour sa vue et ses menaces. Échap pour revenir.
    }
skirmish-sight-summary =
    { $seen ->
        [0] Ne voit aucun ennemi.
        [one] Voit **1 ennemi**.
       *[other] Voit **{ $seen } ennemis**.
    } { $threats ->
        [0] Rien ne la menace.
        [one] **1 menace** :
       *[other] **{ $threats } menaces** :
    }
skirmish-sight-help = Son chef ne voit pas dans l’ombre, mais une figurine plus grande peut s’y montrer. Un œil marque chaque cible qu’il voit. Une menace est ce qu’un ennemi pourrait faire à sa prochaine activation, si rien ne bougeait d’ici là.
skirmish-threat-strike = **Au contact**
skirmish-threat-charge = **Assaut** : { $cm } sur { $limit } cm
skirmish-threat-close = **Serrer** : { $cm } sur { $limit } cm
skirmish-threat-shoot = **Tir** : { $cm } sur { $limit } cm
skirmish-threat-walk-shoot = **Marche et tir** : { $cm } sur { $limit } cm
skirmish-threat-cast = **{ $spell }** : { $cm } sur { $limit } cm
skirmish-threat-walk-cast = **Marche et { $spell }** : { $cm } sur { $limit } cm
skirmish-threat-zone = **Dans leur zone**, à { $cm } cm du plus proche
skirmish-tag-spell = { $stat } { $by } ({ $name })
skirmish-fall-killed = Unité détruite
skirmish-fall-fled = A fui la table
