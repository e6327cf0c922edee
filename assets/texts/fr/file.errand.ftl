file-errand-died = Le processus chargé de ce travail s’est arrêté avant la fin. Réessayez.
file-errand-busy = Préparation de **{ $file }**. Cela prend quelques secondes.
file-errand-title = Un instant…
file-errand-done = Le fichier est prêt
file-errand-written = Il se trouve ici : **{ $file }**.
file-errand-failed = Le fichier n’a pas été écrit
file-errand-open = L’ouvrir
file-errand-no-viewer = Aucun programme n’a été trouvé pour ouvrir **{ $file }**.
