#define SEAT_OPPONENT "opponent-montecarlo"
#define WEAK_LEVEL "easy"
#define FAIR_LEVEL "medium"
#define READS_SEKI true
#define WORK(playouts) (playouts)

#include "opponents/ending.h"
