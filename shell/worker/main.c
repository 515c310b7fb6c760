/* tengen-worker: the child process that the app starts to scan plugins and to run an opponent. */
#include "host/worker.h"

int main(void) { return worker_run(); }
