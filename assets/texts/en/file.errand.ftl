file-errand-died = The process that was doing the work stopped before the end. Please try again.
file-errand-busy = Making **{ $file }**. It takes a few seconds.
file-errand-title = One moment…
file-errand-done = The file is ready
file-errand-written = You will find it at **{ $file }**.
file-errand-failed = The file was not written
file-errand-open = Open it
file-errand-no-viewer = No program was found to open **{ $file }**.
