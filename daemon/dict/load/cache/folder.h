/* The cache's folder: private files that are replaced whole, and whose total size is bounded. */
#ifndef DICT_LOAD_CACHE_FOLDER_H
#define DICT_LOAD_CACHE_FOLDER_H

#include "proto/util/text.h"

/* The file of that name; -1 if there is none, or if anyone else could have written it. */
int folder_open(const char *folder, struct text name);

/* It makes room by removing the files that were used longest ago. If it fails, errno says why. */
bool folder_write(const char *folder, struct text name, const struct text *parts, size_t count);

#endif
