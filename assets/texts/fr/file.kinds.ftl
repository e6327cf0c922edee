file-would-replace =
    Ce fichier existe et n’est pas { $kind ->
        [table] un tableau de parties du labo
        [report] un rapport du labo
        [figures] un relevé de chiffres du labo
        [kit] un kit à imprimer
        [save] une partie enregistrée
        [level] un niveau
        [pack] un pack de scénario
       *[rules] un fichier de règles maison
    } : il reste intact. Choisissez un autre nom.
