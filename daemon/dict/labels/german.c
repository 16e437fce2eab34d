/*
 * German slurs and obscenities; and words that are coarse, sexual or a slur in only one sense.
 * They are model-labelled.
 */
#include "dict/labels/tables.h"

#define PLAIN "-"
#define NOUN_E "- s es e en"
#define NOUN_ER "- s n in innen"
#define NOUN_N "- n"
#define NOUN_EN "- en"
#define NOUN_S "- s"
#define ADJECTIVE "- e em en er es ere erem eren erer eres ste stem sten ster stes"
#define PARTICIPLE "- e em en er es"
#define VERB "- e st t en te test tet ten end ende endem enden ender endes est et"
#define VERB_ELN "eln le ele elst elt elte eltest eltet elten elnd"

const struct stems german_offensive[] = {
	{ NOUN_ER,
	    "analritter arschficker arschkriecher arschlecker ficker hosenscheißer "
	    "kameltreiber kinderficker klugscheißer mutterficker neger nigger pisser scheißer "
	    "schwanzlutscher spaghettifresser wichser ziegenficker" },
	{ NOUN_N,
	    "arschgeige drecksfotze dreckshure fotze hackfresse hottentotte kackbratze kaffer "
	    "kampflesbe kanacke kanake mulatte möse nutte polacke punze schlampe schlitzauge "
	    "schwuchtel transe votze" },
	{ NOUN_E,
	    "arschfick arschgesicht arschloch drecksack dreckschwein fick hurenbock hurenkind "
	    "hurensohn negerkind negerkuss scheiß scheißdreck scheißhaus scheißkerl" },
	{ NOUN_EN, "fickerei missgeburt mißgeburt saujud spast untermensch wichserei" },
	{ NOUN_S, "bimbo blowjob gangbang itaker mongo spacko spasti" },
	{ VERB, "fick wichs" },
	{ PARTICIPLE,
	    "abgefickt beschissen gefickt geschissen gewichst scheißend verfickt verschissen" },
	{ PLAIN,
	    "arschgesichter arschlöcher arschlöchern drecksau drecksäue hurenböcke "
	    "hurenkinder hurensöhne hurensöhnen judensau mohrenkopf mohrenköpfe negerkinder "
	    "negerküsse negerlein scheißegal scheißest scheißhäuser scheißt" },
	{ NULL, NULL },
};

const struct stems german_rude[] = {
	{ NOUN_ER, "bumser kacker kinderschänder stricher vergewaltiger wixer zigeuner zuhälter" },
	{ NOUN_N,
	    "hode hure kacke krüppel morgenlatte nippel orgie pimmel pisse pornografie "
	    "pornographie prostituierte titte tunte vulva wichse" },
	{ NOUN_E, "anus arsch bastard bordell furz inzest kondom penis puff schiss schwanz sex" },
	{ NOUN_EN, "ejakulation erektion masturbation mohr vergewaltigung" },
	{ NOUN_S,
	    "dildo flittchen homo milf muschi nazi porno pussy schwuli sperma tittchen tussi "
	    "vagina vibrator" },
	{ VERB,
	    "abkack anpiss bums ejakulier furz hur kack kotz masturbier onanier piss popp "
	    "verarsch vergewaltig verpiss" },
	{ VERB_ELN, "pink" },
	{ ADJECTIVE,
	    "anal geil notgeil nuttig pervers pornografisch pornographisch sexuell tuntig" },
	{ PARTICIPLE,
	    "angepisst bekackt gebumst gefurzt gekackt gekotzt gepisst gepoppt gevögelt "
	    "verarscht vergewaltigt verpisst" },
	{ PLAIN,
	    "analsex analverkehr cunnilingus durchgevögelt durchvögeln fellatio fürze fürzen "
	    "gepimpert kackwurst kitzler klitoris möpse onanie oralsex oralverkehr orgasmen "
	    "orgasmus penisse penissen pimpern schwänze sexy vögeln vögelst vögelt vögelte "
	    "vögelten vögle ärsche ärschen" },
	{ NULL, NULL },
};
