/*
 * French slurs and obscenities; and words that are coarse, sexual or a slur in only one sense.
 * They are model-labelled.
 */
#include "dict/labels/tables.h"

#define PLAIN "-"
#define NOUN "- s"
#define GENDERS "- s e es"
#define NOUN_EUR "eur eurs euse euses"
#define VERB_ER \
	"er e es ons ez ent ais ait ions iez aient ai as a âmes âtes èrent erai eras era erons " \
	"erez eront erais erait erions eriez eraient asse asses ât assions assiez assent ant é ée " \
	"és ées"

const struct stems french_offensive[] = {
	{ NOUN,
	    "bamboula bicot bougnoul bougnoule branlette chiasse chinetoque chiotte conard "
	    "conasse connard connasse couille enculade enfoiré enfoirée fiotte gouine "
	    "grognasse merde merdier moricaud moricaude métèque niakoué nègre négresse "
	    "négrillon négrillonne négro pouffiasse poufiasse putain pute pédé pétasse salaud "
	    "salopard salope saloperie tafiole tantouse tantouze tarlouze travelo youpin "
	    "youpine" },
	{ NOUN_EUR, "branl chi emmerd encul niqu" },
	{ VERB_ER, "emmerd encul merd niqu" },
	{ PLAIN,
	    "chia chiaient chiais chiait chiant chiante chiantes chiants chie chier chiera "
	    "chierai chierait chieras chieront chies chiez chions chié chiée chiées chiés "
	    "emmerdant emmerdante emmerdantes emmerdants emmerdement emmerdements merdeuse "
	    "merdeuses merdeux merdique merdiques" },
	{ NULL, NULL },
};

const struct stems french_rude[] = {
	{ NOUN,
	    "bite bitte boche bordel branlage burne caca catin chatte chibre chleuh clito con "
	    "conne connerie couillon couillonne cul fellation garce gode godemiché inceste "
	    "masturbation nazi nazie nichon orgasme orgie partouze pine pisse porno "
	    "pornographie pornographique prostituée pédale pédophile rital schleu sexe "
	    "sodomie sperme suceuse tapette testicule teub trouduc turlute vagin viol vulve "
	    "zigounette zizi zob éjaculation érection étron" },
	{ GENDERS, "bâtard" },
	{ NOUN_EUR, "bais piss suc viol" },
	{ VERB_ER, "branl couillonn déconn démerd masturb piss sodomis tringl tronch éjacul" },
	{ PLAIN,
	    "anal anale anales anaux anus baisait baise baisent baiser baises baisé baisée "
	    "baisées baisés bander clitoris coït cunnilingus fout foutais foutait foutent "
	    "foutez foutons foutra foutrai foutrais foutrait foutre foutu foutue foutues "
	    "foutus mongolien mongolienne mongoliens pénis sexuel sexuelle sexuelles sexuels "
	    "sexy violer violé violée violées violés" },
	{ NULL, NULL },
};
