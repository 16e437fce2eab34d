/* An operator's file of dice: a die on each line, or one of Tanglet's. */
#ifndef GENERATE_DICE_FILE_H
#define GENERATE_DICE_FILE_H

#include "proto/error.h"
#include "proto/util/buffer.h"

/* Each appends the dice as dice_read() takes them. Only the first's errors name the file. */
bool dice_file_read(
    const char *path, bool only_regular, struct buffer *spelling, struct error *error);
bool dice_file_parse(struct buffer *contents, struct buffer *spelling, struct error *error);

#endif
