/* Reads a file of words and phrases. Any fault in it ends the program. */
#ifndef CLIENT_INPUT_PHRASE_FILE_H
#define CLIENT_INPUT_PHRASE_FILE_H

#include "client/input/language.h"
#include "proto/files/phrases.h"

/* The path "-" is standard input. */
void phrase_file_read(
    struct phrases *phrases, const char *path, const struct language_source *language);

#endif
