#include "generate/dice.h"

#include "proto/choose.h"

/*
 * A capital and the small letters after it are one face; a dot is blank. Seeds depend on the order.
 */
static const struct dice_set sets[] = {
	{ "1987", 4,
	    "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY "
	    "EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQuU HLNNRZ" },
	{ "classic", 4,
	    "AACIOT ABILTY ABJMOQu ACDEMP ACELRS ADENVZ AHMORS BIFORX DENOSW "
	    "DKNOTU EEFHIY EGINTV EGKLUY EHINPS ELPSTU GILRUW" },
	{ "big", 5,
	    "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ "
	    "CCENST CEIILT CEILPT CEIPST DDHNOT DHHLOR DHLNOR DHLNOR EIIITT "
	    "EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU" },
	{ "master", 5,
	    "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ "
	    "CCNSTW CEIILT CEILPT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT "
	    "EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU" },
	{ "superbig", 6,
	    "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN "
	    "AEILMN AEINOU AFIRSY AnErHeInQuTh BBJKXZ CCENST CDDLNN CEIITT CEIPST "
	    "CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO... "
	    "EMOTTT ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU" },
};

const struct dice_set *
dice_find(struct text name, struct error *error)
{
	const char *names[COUNT_OF(sets)];

	for (size_t i = 0; i < COUNT_OF(sets); i++)
		names[i] = sets[i].name;
	const int index = choose("dice", name, names, COUNT_OF(names), error);
	return index >= 0 ? &sets[index] : NULL;
}

static const struct tile *
take_face(const char **spelling, struct work *work)
{
	letter_t letters[TILE_LETTERS_MAX] = { (letter_t) * (*spelling)++ };
	uint32_t count = 1;

	while (ascii_is_lower((uint8_t) * *spelling))
		letters[count++] = ascii_upper((uint8_t) * (*spelling)++);
	return letters[0] == '.' ? &tile_hole : tile_of_letters(letters, count, work);
}

struct die *
dice_make(const struct dice_set *set, struct work *work)
{
	struct die *dice = WORK_NEW(work, struct die, (size_t)set->side * set->side);
	const char *spelling = set->faces;

	for (uint32_t die = 0; dice != NULL && die < set->side * set->side; die++, spelling++)
		for (uint32_t face = 0; face < DIE_FACES; face++) {
			dice[die].faces[face] = take_face(&spelling, work);
			if (dice[die].faces[face] == NULL)
				return NULL;
		}
	return dice;
}
