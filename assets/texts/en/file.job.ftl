file-job-died = The process that was doing the work stopped before the end. Please try again.
file-job-busy = Making **{ $file }**. It takes a few seconds.
file-job-title = One moment…
file-job-done = The file is ready
file-job-written = You will find it at **{ $file }**.
file-job-failed = The file was not written
file-job-open = Open it
file-job-no-viewer = No program was found to open **{ $file }**.
