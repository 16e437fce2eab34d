#include "base/arena.h"

#include <stdint.h>
#include <stdlib.h>

struct arena_chunk {
	struct arena_chunk *older;
	size_t size;
	char bytes[];
};

enum { CHUNK_LEAST = 384, CHUNK_MOST = 1 << 20, KEPT_MOST = 256 << 10 };

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define EXACT_CHUNKS
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define EXACT_CHUNKS
#endif

/* The spare room to add to a chunk. AddressSanitizer sees an overrun only if there is none. */
static size_t
spare_room(const struct arena *arena)
{
#ifdef EXACT_CHUNKS
	(void)arena;
	return 0;
#else
	const size_t room = CHUNK_LEAST + arena->held;

	return (room < CHUNK_MOST ? room : CHUNK_MOST) & ~(size_t)(ARENA_ALIGNMENT - 1);
#endif
}

void *
arena_alloc_chunk(struct arena *arena, size_t size)
{
	if (size > SIZE_MAX / 2)
		return NULL;
	/* The piece goes last, so that the spare room before it stays aligned. */
	const size_t spare = spare_room(arena);
	struct arena_chunk *chunk = malloc(sizeof(*chunk) + spare + size);
	if (chunk == NULL)
		return NULL;
	chunk->older = arena->newest;
	chunk->size = spare + size;
	arena->newest = chunk;
	arena->held += chunk->size;
	arena->free = chunk->bytes;
	arena->room = spare;
	return chunk->bytes + spare;
}

char *
arena_string(struct arena *arena, struct text text)
{
	char *copy = arena_alloc(arena, text.length + 1);

	if (copy == NULL)
		return NULL;
	if (text.length > 0)
		memcpy(copy, text.at, text.length);
	copy[text.length] = '\0';
	return copy;
}

void
arena_free(struct arena *arena)
{
	while (arena->newest != NULL) {
		struct arena_chunk *chunk = arena->newest;
		arena->newest = chunk->older;
		free(chunk);
	}
	*arena = (struct arena){ 0 };
}

void
arena_reset(struct arena *arena)
{
	struct arena_chunk *kept = arena->newest;

	if (kept == NULL || kept->size > KEPT_MOST || spare_room(arena) == 0) {
		arena_free(arena);
		return;
	}
	if (kept->older != NULL) {
		arena->newest = kept->older;
		arena_free(arena);
		kept->older = NULL;
	}
	*arena = (struct arena){ .newest = kept,
		.free = kept->bytes,
		.room = kept->size & ~(size_t)(ARENA_ALIGNMENT - 1),
		.held = kept->size };
}
