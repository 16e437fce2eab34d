/*
 * Boards and their tiles. A board is a rectangle of cells, and a tile is what lies in a cell: a
 * letter or several, with perhaps a value and multipliers. A face is one way to read a tile; only
 * an either-or tile, such as [A|B], has more than one. Tiles never change, and live in an arena or
 * in static tables.
 */
#ifndef GAME_BOARD_H
#define GAME_BOARD_H

#include "base/work.h"
#include "dict/fold.h"

enum { LETTER_ANY = 0, TILE_FACES_MAX = 8 };

/* One way to read a tile. A wildcard is the one letter LETTER_ANY; a hole has no letters. */
struct face {
	letter_t letters[TILE_LETTERS_MAX];
	uint8_t length;
	bool first_only, last_only; /* it may only begin a word, as [RE-], or end one, as [-ING] */
	const struct face *other;   /* the tile's next face, or NULL */
};

struct tile {
	struct face face;
	bool has_value;
	uint32_t letter_multiplier, word_multiplier;
	uint64_t value;
};

struct board {
	uint32_t rows, columns, cells;
	const struct tile **tiles; /* in reading order */

	/* Set by board_survey(). */
	uint32_t letters;      /* the most that a path can spell without reuse */
	uint32_t longest_tile; /* in letters */
	bool has_wildcards, has_choices, has_values, has_multipliers;
};

/* The commonest tiles, which all boards share. */
extern const struct tile tiles_a_to_z[26], tile_qu, tile_wildcard, tile_hole;

/* A tile of 1 to TILE_LETTERS_MAX letters, with no value or multiplier. NULL on failure. */
const struct tile *tile_of_letters(const letter_t *letters, uint32_t count, struct work *work);

/* Sets the size and allocates `tiles`, which it does not fill. Refuses a size over the limit. */
bool board_allocate(struct board *board, uint64_t rows, uint64_t columns, struct work *work);

/* Notes what kinds of tiles the board has. Call it once they are in place, and after any change. */
void board_survey(struct board *board);

/* Moves the tiles into an arena that outlasts the request. */
bool board_keep(struct board *board, struct arena *arena);

/* A hash of what the tile is, and of where. It is the same on every machine. */
uint64_t tile_hash(const struct tile *tile, uint32_t cell);

/* The ways to turn or reflect a board onto itself. Way 0 leaves it as it is. */
static inline uint32_t
board_symmetries(uint32_t rows, uint32_t columns)
{
	return rows == columns ? 8 : 4;
}

/* Where the cell goes, in one of those ways. */
uint32_t cell_turned(uint32_t rows, uint32_t columns, uint32_t way, uint32_t cell);

/* Whether it is one of tiles_a_to_z. */
static inline bool
tile_is_a_to_z(const struct tile *tile)
{
	return (uintptr_t)tile - (uintptr_t)tiles_a_to_z < sizeof(tiles_a_to_z);
}

static inline bool
tile_is_hole(const struct tile *tile)
{
	return tile->face.length == 0;
}

/* The first of its faces, which are linked by `other`; NULL for a hole. */
static inline const struct face *
tile_faces(const struct tile *tile)
{
	return tile_is_hole(tile) ? NULL : &tile->face;
}

static inline bool
face_is_wild(const struct face *face)
{
	return face->letters[0] == LETTER_ANY;
}

/* Whether it always reads as the same letters, anywhere in a word. */
static inline bool
tile_is_fixed(const struct tile *tile)
{
	const struct face *face = &tile->face;

	return face->length > 0 && !face_is_wild(face) && face->other == NULL &&
	    !face->first_only && !face->last_only;
}

/* Whether the first faces of two tiles have the same letters. */
static inline bool
tile_spells_same(const struct tile *a, const struct tile *b)
{
	return a == b ||
	    (a->face.letters[0] == b->face.letters[0] && a->face.length == b->face.length &&
	        memcmp(a->face.letters, b->face.letters, a->face.length * sizeof(letter_t)) == 0);
}

/* Whether the face may stand in a word that has letters before it, after it, or both. */
static inline bool
face_allows(const struct face *face, bool letters_before, bool letters_after)
{
	return !(face->first_only && letters_before) && !(face->last_only && letters_after);
}

/* Whether the face can stand for the word's letters, starting at the index `from`. */
static inline bool
face_fits(const struct face *face, const struct word *word, uint32_t from)
{
	const uint32_t to = from + face->length;

	if (face->letters[0] != word->letters[from] && !face_is_wild(face))
		return false;
	if (to > word->length || !face_allows(face, from > 0, to < word->length))
		return false;
	for (uint32_t i = 1; i < face->length; i++)
		if (face->letters[i] != word->letters[from + i])
			return false;
	return true;
}

#endif
