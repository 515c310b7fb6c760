/* The child process in which plugins are scanned and opponents run. */
#ifndef HOST_WORKER_H
#define HOST_WORKER_H

/* Serves the requests on standard input until the parent goes. Returns an exit status. */
int worker_run(void);

#endif
