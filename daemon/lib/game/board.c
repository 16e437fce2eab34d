/* Boards and their tiles: the shared tiles, and making, surveying and copying a board. */
#include "game/board.h"

#include "base/bits.h"

#define PLAIN(count, ...) \
	{ \
		.face = { { __VA_ARGS__ }, (count), false, false, NULL }, .letter_multiplier = 1, \
		.word_multiplier = 1 \
	}
#define TWO(letter) PLAIN(1, letter), PLAIN(1, (letter) + 1)
#define SIX(letter) TWO(letter), TWO((letter) + 2), TWO((letter) + 4)

const struct tile tiles_a_to_z[26] = { SIX('A'), SIX('G'), SIX('M'), SIX('S'), TWO('Y') };
const struct tile tile_qu = PLAIN(2, 'Q', 'U');
const struct tile tile_wildcard = PLAIN(1, LETTER_ANY);
const struct tile tile_hole = PLAIN(0, 0);

const struct tile *
tile_of_letters(const letter_t *letters, uint32_t count, struct work *work)
{
	if (count == 1 && letters[0] - 'A' < COUNT_OF(tiles_a_to_z))
		return &tiles_a_to_z[letters[0] - 'A'];
	if (count == 2 && letters[0] == 'Q' && letters[1] == 'U')
		return &tile_qu;
	struct tile *tile = WORK_NEW(work, struct tile, 1);
	if (tile == NULL)
		return NULL;
	*tile = tile_hole;
	tile->face.length = (uint8_t)count;
	memcpy(tile->face.letters, letters, count * sizeof(*letters));
	return tile;
}

static uint64_t
hash_add(uint64_t hash, uint64_t number)
{
	return bits_mix(hash + number + 1);
}

uint64_t
tile_hash(const struct tile *tile, uint32_t cell)
{
	uint64_t hash = hash_add(0, (uint64_t)cell << 32 | tile->face.letters[0]);

	if (tile_is_a_to_z(tile))
		return hash;
	hash = hash_add(hash, tile->has_value ? tile->value + 1 : 0);
	hash = hash_add(hash, (uint64_t)tile->letter_multiplier << 32 | tile->word_multiplier);
	for (const struct face *face = tile_faces(tile); face != NULL; face = face->other) {
		hash = hash_add(hash, face->length * 4U + face->first_only * 2U + face->last_only);
		for (uint32_t i = 0; i < face->length; i++)
			hash = hash_add(hash, face->letters[i]);
	}
	return hash;
}

uint32_t
cell_turned(uint32_t rows, uint32_t columns, uint32_t way, uint32_t cell)
{
	const uint32_t row = way & 1 ? rows - 1 - cell / columns : cell / columns;
	const uint32_t column = way & 2 ? columns - 1 - cell % columns : cell % columns;

	return way & 4 ? column * columns + row : row * columns + column;
}

bool
board_allocate(struct board *board, uint64_t rows, uint64_t columns, struct work *work)
{
	if (rows > BOARD_SIDE_MAX || columns > BOARD_SIDE_MAX)
		return WORK_FAIL(work, ERROR_LIMIT,
		    "the board has too many %s; the largest board is %dx%d",
		    rows > BOARD_SIDE_MAX ? "rows" : "columns", BOARD_SIDE_MAX, BOARD_SIDE_MAX);
	board->rows = (uint32_t)rows;
	board->columns = (uint32_t)columns;
	board->cells = board->rows * board->columns;
	board->tiles = WORK_NEW(work, const struct tile *, board->cells);
	if (board->tiles == NULL)
		return false;
	return work_spend(work, 2 * (size_t)board->cells);
}

/* Notes in the board what kind of tile this is. Returns the length of its longest face. */
static uint32_t
survey_tile(struct board *board, const struct tile *tile)
{
	uint32_t longest = 0;

	board->has_choices |= tile->face.other != NULL;
	board->has_values |= tile->has_value;
	board->has_multipliers |= tile->letter_multiplier > 1 || tile->word_multiplier > 1;
	for (const struct face *face = tile_faces(tile); face != NULL; face = face->other) {
		board->has_wildcards |= face_is_wild(face);
		longest = face->length > longest ? face->length : longest;
	}
	board->longest_tile = longest > board->longest_tile ? longest : board->longest_tile;
	return longest;
}

void
board_survey(struct board *board)
{
	uint32_t letters = 0;

	*board = (struct board){ board->rows, board->columns, board->cells, board->tiles,
		.longest_tile = 1 };
	for (uint32_t cell = 0; cell < board->cells; cell++) {
		if (tile_is_a_to_z(board->tiles[cell]))
			letters++;
		else
			letters += survey_tile(board, board->tiles[cell]);
	}
	board->letters = letters;
}

/* Copies a tile and its faces into the arena. A shared tile needs no copy. */
static const struct tile *
keep_tile(const struct tile *tile, struct arena *arena)
{
	if (tile_is_a_to_z(tile) || tile == &tile_qu || tile == &tile_hole)
		return tile;
	struct tile *copy = arena_alloc(arena, sizeof(*copy));
	if (copy == NULL)
		return NULL;
	*copy = *tile;
	for (struct face *face = &copy->face, *other; face->other != NULL; face = other) {
		other = arena_alloc(arena, sizeof(*other));
		if (other == NULL)
			return NULL;
		*other = *face->other;
		face->other = other;
	}
	return copy;
}

bool
board_keep(struct board *board, struct arena *arena)
{
	const struct tile **tiles = arena_alloc(arena, board->cells * sizeof(const struct tile *));

	if (tiles == NULL)
		return false;
	for (uint32_t cell = 0; cell < board->cells; cell++) {
		tiles[cell] = keep_tile(board->tiles[cell], arena);
		if (tiles[cell] == NULL)
			return false;
	}
	board->tiles = tiles;
	return true;
}
