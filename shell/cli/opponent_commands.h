/* The commands whose many options are their own. */
#ifndef CLI_OPPONENT_COMMANDS_H
#define CLI_OPPONENT_COMMANDS_H

#include "command.h"

extern const Command MATCH_COMMAND;
extern const Command DATASET_COMMAND;

#endif
