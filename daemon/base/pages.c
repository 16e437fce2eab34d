#include "base/pages.h"

#include <sys/mman.h>

#include <stdlib.h>

enum { HUGE_PAGE_BYTES = 2 << 20 };

void *
pages_alloc(size_t size)
{
	void *block;

	if (size < HUGE_PAGE_BYTES)
		return malloc(size);
	if (posix_memalign(&block, HUGE_PAGE_BYTES, size) != 0)
		return NULL;
	/* Only whole ones, so that no memory is wasted. */
	madvise(block, size - size % HUGE_PAGE_BYTES, MADV_HUGEPAGE);
	return block;
}
