/* Memory that is handed out in pieces and given back all at once. All zero is an empty arena. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include "proto/util/text.h"

struct arena {
	struct arena_chunk *newest;
	char *free;
	size_t room;
	size_t held; /* bytes taken from malloc */
};

enum { ARENA_ALIGNMENT = 8 };

/* The slow half of arena_alloc(). */
void *arena_alloc_chunk(struct arena *arena, size_t size);

/* A copy with a NUL after it, or NULL. */
char *arena_string(struct arena *arena, struct text text);

/* Takes back every piece, but keeps a little memory for the next use. */
void arena_reset(struct arena *arena);
void arena_free(struct arena *arena);

/* Memory that is not cleared, or NULL. */
static inline void *
arena_alloc(struct arena *arena, size_t size)
{
	char *piece = arena->free;

	if (size >= arena->room)
		return arena_alloc_chunk(arena, size);
	size = (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
	arena->free += size;
	arena->room -= size;
	return piece;
}

#endif
