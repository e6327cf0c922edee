tutorial-antigemme-welcome = Deux colonnes, deux armées
tutorial-antigemme-welcome-text = Chaque colonne engendre des **pantins**, et un pantin mort lâche une **gemme**. Vous menez l’armée bleue. On gagne des points de victoire (**PV**) en tenant des paires de gemmes, Lumière et Ténèbres, et en abattant les colonnes.
tutorial-antigemme-deploy = Déployez une unité
tutorial-antigemme-deploy-text = { $keys ->
        [yes] **N** choisit une unité, **Entrée** la prend. Menez-la aux **flèches** dans votre moitié, au-delà des lignes des **30 cm**. **Entrée** la pose, puis la valide.
       *[no] Glissez une de vos unités du panneau vers l’herbe claire, en bas, au-delà des lignes des **30 cm**. La molette la fait pivoter. Puis pressez **Valider**, en haut.
    }
tutorial-antigemme-move = Déplacez une unité
tutorial-antigemme-move-text = { $keys ->
        [yes] Passons au tour 2. Chacun active une unité à son tour. Pressez **3** pour vos **Lanciers**, puis les **flèches** et **Entrée**. Jusqu’à leur Mouvement, c’est une marche ; jusqu’au double, une course.
       *[no] Passons au tour 2. Chacun active une unité à son tour. Glissez l’un de vos **Lanciers**, les autres suivent. Jusqu’à leur Mouvement, c’est une marche ; jusqu’au double, une course.
    }
tutorial-antigemme-assault = À l’assaut des pantins
tutorial-antigemme-assault-text = { $keys ->
        [yes] Pressez **4** pour vos **Chevaliers**, puis **T** jusqu’à viser les deux pantins de la colonne est. Lisez vos chances, puis **Entrée** : la table trouve le trajet et lance les dés. **Chaque 6 ajoute un dé.**
       *[no] Glissez vos **Chevaliers** sur les deux pantins de la colonne est. Vos chances s’affichent avant de lâcher. La table trouve le trajet et lance les dés. **Chaque 6 ajoute un dé.**
    }
tutorial-antigemme-gems = Les gemmes
tutorial-antigemme-gems-text = Une unité ramasse les gemmes qu’elle touche, autant que sa **Puissance**, et les lâche si elle fuit ou périt. Chaque paire tenue rapporte un **élixir** par tour, qui donne +1 aux tests d’une unité.
tutorial-antigemme-zone = Entrez dans la zone
tutorial-antigemme-zone-text = { $keys ->
        [yes] La ligne pâle borne la **zone de 15 cm** d’une colonne. Faites-y entrer vos **Gardiens**, avec **2**, deux fois **Maj+Haut** et **Entrée**. Ses pantins les engagent aussitôt : ripostez avec **S**.
       *[no] La ligne pâle borne la **zone de 15 cm** d’une colonne. Faites-y entrer vos **Gardiens**, à l’ouest. Ses pantins les engagent aussitôt : cliquez sur l’un d’eux pour riposter.
    }
tutorial-antigemme-puppets = Personne ne joue les pantins
tutorial-antigemme-puppets-text = C’est la table qui s’en charge. Dès qu’un mouvement finit dans leur zone, ils se jettent sur le combattant le plus proche, **quel que soit** son camp. Chacun frappe une fois par tour, à la fin d’une activation. Il en naît à chaque tour.
tutorial-antigemme-cast = Invoquez un miracle
tutorial-antigemme-cast-text = { $keys ->
        [yes] Pressez **1** pour votre **Abbesse** : sa carte dit ce qu’elle peut faire. **C** vise les pillards avec **Châtiment**, **Entrée** le lance. Elle pourrait encore marcher ; terminez avec **E**.
       *[no] Cliquez sur votre **Abbesse** : sa carte dit ce qu’elle peut faire. Choisissez **Châtiment**, et cliquez sur un pillard. Elle pourrait encore marcher ; pressez plutôt **Terminer**. Vos **Arbalétriers** tirent de même.
    }
tutorial-antigemme-columns = Colonnes et points
tutorial-antigemme-columns-text = Donnez l’assaut à une colonne pour l’user. Elle peut tomber, pour **2 PV**, quand assez de gemmes sont sorties pour ouvrir le **verrou** du panneau. Tenir une paire à la fin vaut **4 PV** ; il en faut deux en bataille complète.
tutorial-antigemme-farewell = À vous de mener
tutorial-antigemme-farewell-text = { $keys ->
        [yes] Les unités cernées d’or n’ont pas encore agi : **N** choisit la suivante. **H** donne un conseil, **F1** les règles et toutes les touches. **Tab** mène aux boutons.
       *[no] Les unités cernées d’or n’ont pas encore agi. Survolez ce que vous voulez pour une explication, cliquez sur l’**ampoule** pour un conseil, et pressez **F1** pour les règles.
    }
