#include "generate/dice.h"

#include "proto/util/quote.h"

enum { BYTE_EFFORT = 4 };

/* Seeds depend on the order. */
static const struct named sets[] = {
	{ "1987",
	    "AAEEGN,ABBJOO,ACHOPS,AFFKPS,AOOTTW,CIMOTU,DEILRX,DELRVY,DISTTY,"
	    "EEGHNW,EEINSU,EHRTVW,EIOSST,ELRTTY,HIMN[QU]U,HLNNRZ" },
	{ "classic",
	    "AACIOT,ABILTY,ABJMO[QU],ACDEMP,ACELRS,ADENVZ,AHMORS,BIFORX,DENOSW,"
	    "DKNOTU,EEFHIY,EGINTV,EGKLUY,EHINPS,ELPSTU,GILRUW" },
	{ "big",
	    "AAAFRS,AAEEEE,AAFIRS,ADENNN,AEEEEM,AEEGMU,AEGMNN,AFIRSY,BJK[QU]XZ,"
	    "CCENST,CEIILT,CEILPT,CEIPST,DDHNOT,DHHLOR,DHLNOR,DHLNOR,EIIITT,"
	    "EMOTTT,ENSSSU,FIPRSY,GORRVW,IPRRRY,NOOTUW,OOOTTU" },
	{ "master",
	    "AAAFRS,AAEEEE,AAFIRS,ADENNN,AEEEEM,AEEGMU,AEGMNN,AFIRSY,BJK[QU]XZ,"
	    "CCNSTW,CEIILT,CEILPT,CEIPST,DDLNOR,DHHLOR,DHHNOT,DHLNOR,EIIITT,"
	    "EMOTTT,ENSSSU,FIPRSY,GORRVW,HIPRRY,NOOTUW,OOOTTU" },
	{ "superbig",
	    "AAAFRS,AAEEEE,AAEEOO,AAFIRS,ABDEIO,ADENNN,AEEEEM,AEEGMU,AEGMNN,"
	    "AEILMN,AEINOU,AFIRSY,[AN][ER][HE][IN][QU][TH],BBJKXZ,CCENST,CDDLNN,CEIITT,CEIPST,"
	    "CFGNUY,DDHNOT,DHHLOR,DHHNOW,DHLNOR,EHILRS,EIILST,EILPST,EIO...,"
	    "EMOTTT,ENSSSU,GORRVW,HIRSTV,HOPRST,IPRSYY,JK[QU]WXZ,NOOTUW,OOOTTU" },
};

static const struct named_list built_in = { sets, COUNT_OF(sets) };

bool
dice_are_built_in(struct text name)
{
	return named_find(built_in, name) != NULL;
}

bool
dice_find(struct text *spelling, struct text text, struct named_list own, struct error *error)
{
	const struct named *set = named_find(built_in, text);

	*spelling = text;
	if (text_has(text, ','))
		return true;
	if (set == NULL && (set = named_find(own, text)) == NULL)
		return named_refuse(
		    "dice", text, built_in, own, "two or more dice, as in AAEEGN,ABBJOO", error);
	*spelling = text_of(set->text);
	return true;
}

/* As on a board, Qu is one tile among capitals. */
static const struct tile *
read_face(struct text *rest, struct notation_options notation, struct work *work)
{
	const bool is_bare = rest->at[0] != '[';

	if (text_skip(rest, TEXT("Qu")))
		return &tile_qu;
	const struct tile *tile = tile_read(rest, notation.folding, work);
	return is_bare && tile != NULL ? tile_of_bare_letter(tile, notation) : tile;
}

static bool
read_die(struct die *die, struct text rest, struct notation_options notation, struct work *work)
{
	*die = (struct die){ WORK_NEW(work, const struct tile *, rest.length), 0 };
	if (die->faces == NULL || !work_spend(work, rest.length * BYTE_EFFORT))
		return false;
	if (rest.length == 0)
		return WORK_FAIL(work, ERROR_USAGE, "it has no faces; remove the spare comma");
	while (rest.length > 0) {
		if (die->count == DIE_FACES_MAX)
			return WORK_FAIL(work, ERROR_LIMIT, "it has too many faces; the most is %d",
			    DIE_FACES_MAX);
		if ((die->faces[die->count++] = read_face(&rest, notation, work)) == NULL)
			return false;
	}
	return true;
}

/* The letters of the built-in dice are folded already, and no list's own folding may change them.
 */
static bool
dice_are_english(struct text spelling)
{
	for (size_t i = 0; i < COUNT_OF(sets); i++)
		if (spelling.at == sets[i].text)
			return true;
	return false;
}

static uint32_t
count_dice(struct text spelling)
{
	uint32_t count = 1;

	for (size_t i = 0; i < spelling.length; i++)
		count += spelling.at[i] == ',';
	return count;
}

bool
dice_read(struct dice *dice, struct text spelling, uint32_t cells, struct notation_options notation,
    struct work *work)
{
	struct text chosen = spelling, other, item;

	text_split(&spelling, ';', &chosen);
	while (text_split(&spelling, ';', &other))
		chosen = count_dice(other) == cells ? other : chosen;
	if (count_dice(chosen) > DICE_MAX)
		return WORK_FAIL(
		    work, ERROR_LIMIT, "there are too many dice; the most is %d", DICE_MAX);
	if (dice_are_english(chosen))
		notation.folding = (struct folding){ .language = language_default() };
	*dice = (struct dice){ WORK_NEW(work, struct die, count_dice(chosen)), 0 };
	while (dice->each != NULL && text_split(&chosen, ',', &item))
		if (!read_die(&dice->each[dice->count++], item, notation, work)) {
			if (work->error.code == ERROR_BOARD)
				work->error.code = ERROR_USAGE;
			if (work->error.code == ERROR_USAGE || work->error.code == ERROR_LIMIT)
				error_prefix(&work->error, "die %u", dice->count);
			return false;
		}
	return dice->each != NULL;
}
