#include "game/notation_tile.h"

#include <inttypes.h>

#include "proto/util/quote.h"

enum { MULTIPLIER_MAX = 1000000000 };

bool
tile_refuse_long(struct text source, struct work *work)
{
	return WORK_FAIL(work, ERROR_LIMIT,
	    "the tile %s is too long; a tile holds at most %d letters", quote(source).text,
	    TILE_LETTERS_MAX);
}

static bool
read_face(struct face *face, struct text text, struct text source, struct folding folding,
    struct work *work)
{
	struct word word; /* not cleared, as it is large */

	word.letters[0] = LETTER_ANY;
	word.length = 1;
	*face = (struct face){ .last_only = text_skip(&text, TEXT("-")) };
	face->first_only = text.length > 0 && text.at[text.length - 1] == '-';
	text.length -= face->first_only;
	const enum fold_result result =
	    text_equal(text, TEXT("?")) ? FOLD_OK : fold_tile(folding, text, &word);
	if (result == FOLD_NOT_LETTERS || (face->first_only && face->last_only))
		return WORK_FAIL(work, ERROR_BOARD,
		    "%s is not a tile; write letters, as in [TH], [A|B], [RE-], [-ING] or [E:2W]",
		    quote(source).text);
	if (result == FOLD_TOO_LONG || word.length > TILE_LETTERS_MAX)
		return tile_refuse_long(source, work);
	face->length = (uint8_t)word.length;
	for (uint32_t i = 0; i < word.length; i++)
		face->letters[i] = word.letters[i];
	return true;
}

static bool
read_faces(struct face *face, struct text text, struct text source, struct folding folding,
    struct work *work)
{
	struct text piece;

	for (uint32_t count = 1; text_split(&text, '|', &piece); count++) {
		if (!read_face(face, piece, source, folding, work))
			return false;
		if (text.at == NULL)
			break;
		if (count == TILE_FACES_MAX)
			return WORK_FAIL(work, ERROR_LIMIT,
			    "the tile %s has too many faces; the most is %d", quote(source).text,
			    TILE_FACES_MAX);
		struct face *other = WORK_NEW(work, struct face, 1);
		if (other == NULL)
			return false;
		face->other = other;
		face = other;
	}
	return true;
}

bool
tile_read_multiplier(struct tile *tile, struct text text)
{
	if (text.length < 2)
		return false;
	const struct text number = text_first(text, text.length - 1);
	const struct text kind = text_after(text, number.length);
	uint32_t *multiplier =
	    text_is(kind, "L") ? &tile->letter_multiplier : &tile->word_multiplier;
	uint64_t factor = text_is(number, "D") ? 2 : 3;
	if ((!text_is(kind, "L") && !text_is(kind, "W")) || *multiplier != 1 ||
	    (!text_is(number, "D") && !text_is(number, "T") &&
	        !text_number(number, 1, MULTIPLIER_MAX, &factor)))
		return false;
	*multiplier = (uint32_t)factor;
	return true;
}

static bool
read_bonus(struct tile *tile, struct text text, struct text source, struct work *work)
{
	if (text_is_digits(text) && !tile->has_value) {
		tile->has_value = true;
		return text_number(text, 0, SCORE_MAX, &tile->value) ||
		    WORK_FAIL(work, ERROR_LIMIT,
		        "the tile %s is worth more than a score can be, 2^53", quote(source).text);
	}
	return tile_read_multiplier(tile, text) ||
	    WORK_FAIL(work, ERROR_BOARD,
	        "%s is not a tile; after the letters may come one value and a multiplier, "
	        "as in [E:8], [E:DL] or [E:8:3W]",
	        quote(source).text);
}

static const struct tile *
read_bracketed(struct text *rest, struct folding folding, struct work *work)
{
	const struct text start = *rest;
	struct text inside, piece;

	*rest = text_after(start, 1);
	if (!text_split(rest, ']', &inside) || rest->at == NULL) {
		error_format(&work->error, ERROR_BOARD, "the bracket at %s never closes; add a ]",
		    quote(start).text);
		return NULL;
	}
	const struct text source = text_first(start, inside.length + 2);
	struct tile *tile =
	    work_spend(work, 8 * source.length) ? WORK_NEW(work, struct tile, 1) : NULL;
	if (tile == NULL)
		return NULL;
	*tile = tile_hole;
	if (!text_split(&inside, ':', &piece) ||
	    !read_faces(&tile->face, piece, source, folding, work))
		return NULL;
	while (text_split(&inside, ':', &piece))
		if (!read_bonus(tile, piece, source, work))
			return NULL;
	return tile;
}

const struct tile *
tile_read(struct text *rest, struct folding folding, struct work *work)
{
	const uint8_t index = (text_byte(*rest, 0) | 0x20) - 'a';
	struct word word;

	/* What is not ASCII may be an accent of this letter. */
	if (index < COUNT_OF(tiles_a_to_z) && (rest->length == 1 || text_byte(*rest, 1) < 0x80) &&
	    folding_keeps_a_to_z(folding)) {
		*rest = text_after(*rest, 1);
		return &tiles_a_to_z[index];
	}
	if (rest->at[0] == '[')
		return read_bracketed(rest, folding, work);
	if (text_skip(rest, TEXT("?")))
		return &tile_wildcard;
	if (text_skip(rest, TEXT(".")) || text_skip(rest, TEXT("_")))
		return &tile_hole;
	const struct text character = fold_next_character(rest);
	const enum fold_result result = fold_tile(folding, character, &word);
	if (result == FOLD_OK && word.length <= TILE_LETTERS_MAX)
		return tile_of_letters(word.letters, word.length, work);
	if (result != FOLD_NOT_LETTERS)
		tile_refuse_long(character, work);
	else
		error_format(&work->error, ERROR_BOARD,
		    "%s is not a letter; a tile is a letter, ? for any letter, . for a hole, "
		    "or letters in [brackets]",
		    quote(character).text);
	return NULL;
}

static bool
needs_brackets(const struct tile *tile)
{
	const struct face *face = &tile->face;

	return face->length > 1 || face->other != NULL || face->first_only || face->last_only ||
	    face->letters[0] == 'Q' || letter_combines(face->letters[0]) || tile->has_value ||
	    tile->letter_multiplier > 1 || tile->word_multiplier > 1;
}

static void
write_face(const struct face *face, struct buffer *out)
{
	if (face->last_only)
		buffer_add_byte(out, '-');
	for (uint32_t i = 0; i < face->length; i++)
		buffer_add_rune(out, face_is_wild(face) ? '?' : face->letters[i]);
	if (face->first_only)
		buffer_add_byte(out, '-');
}

void
tile_write(const struct tile *tile, struct buffer *out)
{
	if (tile_is_hole(tile)) {
		buffer_add_byte(out, '.');
		return;
	}
	if (!needs_brackets(tile)) {
		write_face(&tile->face, out);
		return;
	}
	for (const struct face *face = &tile->face; face != NULL; face = face->other) {
		buffer_add_byte(out, face == &tile->face ? '[' : '|');
		write_face(face, out);
	}
	if (tile->has_value)
		buffer_printf(out, ":%" PRIu64, tile->value);
	if (tile->letter_multiplier > 1)
		buffer_printf(out, ":%" PRIu32 "L", tile->letter_multiplier);
	if (tile->word_multiplier > 1)
		buffer_printf(out, ":%" PRIu32 "W", tile->word_multiplier);
	buffer_add_byte(out, ']');
}
