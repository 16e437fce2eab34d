#include "base/bits.h"

#include <stdlib.h>

#include "proto/system.h"

static bool
add_empty_page(struct bitmap *bitmap)
{
	struct bitmap_page *pages =
	    reallocarray(bitmap->pages, bitmap->page_count + 1, sizeof(*pages));

	if (pages == NULL)
		return false;
	pages[bitmap->page_count++] = (struct bitmap_page){ { 0 } };
	bitmap->pages = pages;
	return true;
}

static bool
extend_directory(struct bitmap *bitmap, uint32_t size)
{
	uint16_t *directory = reallocarray(bitmap->directory, size, sizeof(*directory));

	if (directory == NULL)
		return false;
	while (bitmap->directory_size < size)
		directory[bitmap->directory_size++] = 0;
	bitmap->directory = directory;
	return true;
}

/* Gives a part of the range a page of its own, unless it has one. */
static bool
provide_page(struct bitmap *bitmap, uint32_t page)
{
	/* The first page stays empty, and stands for every part that has no page. */
	if (bitmap->page_count == 0 && !add_empty_page(bitmap))
		return false;
	if (page >= bitmap->directory_size && !extend_directory(bitmap, page + 1))
		return false;
	if (bitmap->directory[page] != 0)
		return true;
	if (!add_empty_page(bitmap))
		return false;
	bitmap->directory[page] = (uint16_t)(bitmap->page_count - 1);
	return true;
}

bool
bitmap_set(struct bitmap *bitmap, uint32_t number, bool member)
{
	const uint32_t page = number / BITMAP_PAGE_BITS, bit = number % BITMAP_PAGE_BITS;

	if (bitmap_has(bitmap, number) == member)
		return true;
	if (!provide_page(bitmap, page))
		return false;
	bitmap->pages[bitmap->directory[page]].bits[bit / 64] ^= UINT64_C(1) << bit % 64;
	bitmap->members = member ? bitmap->members + 1 : bitmap->members - 1;
	return true;
}

void
bitmap_free(struct bitmap *bitmap)
{
	free(bitmap->directory);
	free(bitmap->pages);
	*bitmap = (struct bitmap){ 0 };
}

size_t
bitmap_bytes(const struct bitmap *bitmap)
{
	return bitmap->directory_size * sizeof(*bitmap->directory) +
	    bitmap->page_count * sizeof(*bitmap->pages);
}

size_t
bitmap_bytes_for(size_t count, size_t first, size_t range)
{
	const size_t directory_size = (first + range) / BITMAP_PAGE_BITS + 1;
	const size_t pages = directory_size - first / BITMAP_PAGE_BITS;

	return directory_size * sizeof(uint16_t) +
	    (1 + (count < pages ? count : pages)) * sizeof(struct bitmap_page);
}
