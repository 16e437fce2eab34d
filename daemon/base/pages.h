/* Large blocks that are about to be filled. Most of the time of that is the kernel's, for each
 * page. */
#ifndef BASE_PAGES_H
#define BASE_PAGES_H

#include <stddef.h>

/* As malloc(3), but in huge pages where it can be. */
void *pages_alloc(size_t size);

#endif
