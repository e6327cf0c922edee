file-job-died = Le processus chargé de ce travail s’est arrêté avant la fin. Réessayez.
file-job-busy = Préparation de **{ $file }**. Cela prend quelques secondes.
file-job-title = Un instant…
file-job-done = Le fichier est prêt
file-job-written = Il se trouve ici : **{ $file }**.
file-job-failed = Le fichier n’a pas été écrit
file-job-open = L’ouvrir
file-job-no-viewer = Aucun programme n’a été trouvé pour ouvrir **{ $file }**.
