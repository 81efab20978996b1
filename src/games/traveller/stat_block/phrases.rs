//! The phrases that are known. Weapons, ammunition and options have the names that a ship's file gives them.

use std::collections::HashMap;
use std::sync::LazyLock;

use strum::VariantArray;

use super::term::{Fitting, Term, Topic};
use super::token::{Kind, Number, Token, split};
use crate::games::traveller::catalogue::{all_ordnance, all_weapons, options};
use crate::games::traveller::contact::Stealth;
use crate::games::traveller::design::{Program, SensorGrade};
use crate::games::traveller::fittings::{FacilityKind, SignalProcessing};
use crate::games::traveller::weapon::Housing;
use crate::scenario::Kind as Words;

const BAY_SIZES: [&str; 3] = ["small", "medium", "large"];
const NUMERALS: &str = "zero|one|two,pair,a pair,a pair of|three|four|five|six,half a dozen|seven|eight|nine|ten|eleven|\
    twelve,dozen,a dozen|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty";

/// Each term with its spellings, between commas. Case, hyphens, plurals and American spelling make no difference.
#[rustfmt::skip]
pub(super) const PHRASES: &[(Term, &str)] = &[
    (Term::Label(Topic::Name), "name,ship name,ship's name,design name,vessel name,class name"),
    (Term::Label(Topic::Class), "class,ship class,ship type,role,design,ship,vessel"),
    (Term::Label(Topic::Hull), "hull,hull size"),
    (Term::Label(Topic::Armour), "armour,armoured,armour rating,armour value,hull armour,av"),
    (Term::Label(Topic::MDrive), "m drive,mdrive,manoeuvre drive,manoeuver drive,manuever drive,man drive,gravitic drive"),
    (Term::Label(Topic::JDrive), "j drive,jdrive,jump drive,jump engine"),
    (Term::Label(Topic::Thruster), "thruster,high burn thruster,reaction drive,r drive,booster"),
    (Term::Label(Topic::Plant), "power plant,powerplant,power p,p plant,plant,reactor,pp"),
    (Term::Label(Topic::Fuel), "fuel,fuel tank,fuel tankage,tankage,fuel capacity,jump fuel,power plant fuel,plant fuel,reactor fuel"),
    (Term::Label(Topic::Bridge), "bridge,small bridge,smaller bridge,command bridge,cockpit,dual cockpit,single cockpit,double cockpit"),
    (Term::Label(Topic::Computer), "computer,comp,core,model,computer model,computer core,main computer,ship's computer,processing"),
    (Term::Label(Topic::Sensors), "sensor,sensor suite,sensor package,electronics"),
    (Term::Label(Topic::Cargo), "cargo,cargo bay,cargo hold,cargo space,cargo capacity,hold"),
    (Term::Label(Topic::Weapons), "weapon,weaponry,armament,screen,defence,weapon system"),
    (Term::Label(Topic::Ammunition), "ammunition,ammo,ordnance,munitions"),
    (Term::Label(Topic::Craft), "craft,small craft,carried craft,vehicle,auxiliary craft"),
    (Term::Label(Topic::Systems), "system,option,extras,equipment,fittings,features,other,misc,accessories,hull option"),
    (Term::Label(Topic::Software), "software,program"),
    (Term::Label(Topic::Crew), "crew,complement"),
    (Term::Label(Topic::Draws), "power requirement,power required,power usage,power use,power consumption,power budget,power needs,\
        power draw,basic ship systems,basic systems"),
    (Term::Label(Topic::Other), "stateroom,accommodation,quarters,common area,passenger,total,subtotal,cost,price,running cost,\
        maintenance cost,purchase cost,purchase price,mortgage,life support,note,description,source,designer,page,discount,salary,\
        history,background,trivia,see also,reference,share this,tag,owe,critical hit"),
    (Term::Heading, "specification,specs,stats,statistics,stat block,details,component,item,section,technical data,data,overview,summary"),
    (Term::Tl, "tl,tech level,techlevel,technology level"),
    (Term::Tonnage, "tonnage,displacement,size,hull tonnage"),
    (Term::HullPoints, "hull point,hull pts,hp,hit point,hits"),
    (Term::Structure, "structure,structure point"),
    (Term::Thrust, "thrust,m,manoeuvre,manoeuver,acceleration,accel"),
    (Term::Jump, "jump,j,jump range"),
    (Term::Power, "power,power point,pwr"),
    (Term::Output, "output,power output,power available,available power,power generated,generates,generating,produces,producing"),
    (Term::Marines, "marine,boarder,troops,trooper,ship's troops"),
    (Term::CrewSkill, "crew skill,crew dm,crew skill level,crew quality,skill,skill level"),
    (Term::Ton, "ton,tonne,t,dt,dton,d ton,td,displacement ton"),
    (Term::Gees, "g,gs,gee"),
    (Term::Points, "point,pts,pt,protection"),
    (Term::Weeks, "week,wk,wks,month,day,hour,year,parsec"),
    (Term::Money, "mcr,cr,kcr,credit,megacredit"),
    (Term::Shape, "standard,streamlined,unstreamlined,partially streamlined,sphere,spherical,close structure,dispersed,\
        dispersed structure,distributed,planetoid,buffered planetoid,needle,wedge,reinforced"),
    (Term::Material, "titanium,titanium steel,crystaliron,crystal iron,superdense,bonded superdense,molecular bonded"),
    (Term::Reactor, "fission,chemical,antimatter"),
    (Term::ComputerOption("bis"), "bis"),
    (Term::ComputerOption("fib"), "fib"),
    (Term::SensorWord, "grade"),
    (Term::Grade(SensorGrade::Military), "mil,mil spec"),
    (Term::Grade(SensorGrade::Civilian), "civ,civil"),
    (Term::Fitting(Fitting::Flag("reflec")), "reflec,reflec coating,reflec armour"),
    (Term::Fitting(Fitting::Flag("radiation_shielding")), "radiation shielding,rad shielding,radiation shield,radiation shielded"),
    (Term::Fitting(Fitting::Flag("absorption_grid")), "absorption grid,emissions absorption grid"),
    (Term::Fitting(Fitting::Countermeasures(4)), "countermeasures,countermeasures suite,ecm,ecm suite"),
    (Term::Fitting(Fitting::Countermeasures(6)), "military countermeasures,military countermeasures suite,military ecm"),
    // The one grade that is the same in both printings (H-HULL-3, H-HULL-4).
    (Term::Fitting(Fitting::Ungraded { key: "stealth", grade: "enhanced" }), "stealth,stealthed"),
    (Term::Fitting(Fitting::Ungraded { key: "signal_processing", grade: "improved" }), "signal processing"),
    (Term::Program(Program::AutoRepair), "autorepair"),
    (Term::Program(Program::BroadSpectrum), "broad spectrum"),
    (Term::Program(Program::ScreenOptimiser), "screen optimizer"),
    (Term::Bulkheads, "bulkhead,armoured bulkhead"),
    (Term::Hardened, "hardened,hardened system"),
    (Term::Facility(FacilityKind::Hangar), "docking bay,hangar bay"),
    (Term::Craft, "fighter,light fighter,heavy fighter,pinnace,cutter,modular cutter,launch,gig,shuttle,boat,ship's boat,\
        system defence boat"),
    (Term::Backup, "backup,back up,secondary,spare"),
    (Term::Draws, "need,needed,requires,required,uses,used,draws,consumes"),
    (Term::Housing(Housing::Turret), "turret,turret mount"),
    (Term::Housing(Housing::Barbette), "barbette"),
    (Term::Housing(Housing::Bay), "bay,bay weapon,weapon bay"),
    (Term::Housing(Housing::Spinal), "spinal,spinal mount,spinal weapon"),
    (Term::Housing(Housing::Fixed), "fixed,fixed mount,fixed mounting"),
    (Term::Housing(Housing::PointDefence), "point defence,pd,pdb"),
    (Term::Hardpoint, "hardpoint,hard point"),
    (Term::Firmpoint, "firmpoint,firm point"),
    (Term::Size(1), "single"),
    (Term::Size(2), "double,dual,twin,dbl"),
    (Term::Size(3), "triple,tpl"),
    (Term::Size(4), "quad,quadruple"),
    (Term::Weapon("sand"), "sand caster"),
    (Term::Weapon("missile"), "msl"),
    (Term::Weapon("pulse"), "plas,plaser,p laser"),
    (Term::Weapon("beam"), "blas,blaser,b laser"),
    (Term::Weapon("railgun"), "rail gun"),
    (Term::Laser, "laser"),
    (Term::Gauss, "gauss"),
    (Term::Gun, "gun,cannon,launcher,projector,shield"),
    (Term::Battery, "battery"),
    (Term::Type, "type,mark,mk,factor"),
    (Term::Roman(1), "i"),
    (Term::Roman(2), "ii"),
    (Term::Roman(3), "iii"),
    (Term::PopUp, "pop up,popup"),
    (Term::Storage, "storage,magazine,stores,stored,reloads,canister,barrel"),
    (Term::No, "no,none,nil,n/a,empty,unarmed,without,no weapon"),
    (Term::One, "a,an"),
    (Term::And, "and,&,+,plus"),
    (Term::With, "with,w/,mounting,holding,armed with,fitted with,each with"),
    (Term::Filler, "of,is,at,in,on,for,the,per,each,all,rating,rated,level,mount,mounted,installed,rack,#,dm,tech,to,or,\
        operation,endurance,running,runs,carries,carrying,drive,propulsion,mixed,w/o,coating,plating"),
    (Term::Unplayed, "black globe,white globe,tractor beam,tachyon,neutron laser,deflector,energy shield,gravitic shield,\
        high efficiency battery,emergency power,emergency power system,sensor array,extended array,\
        distributed array,extension net,drop tank,repair drone,solar coating,stealth jump,early jump,breakaway,mine,minelayer,\
        holographic controls,breaching tube,forced linkage apparatus,battle network"),
    (Term::Harmless, "light,light hull,military hull,double hull,modular,modular hull,module,non gravity,config,configuration,\
        heat shielding,aerofins,self sealing,fuel scoop,scoop,fuel processor,fuel refinery,fuel purifier,processor,purifier,collapsible fuel tank,\
        fuel/cargo container,holographic,controls,airlock,cargo airlock,cargo crane,\
        cargo scoop,cargo net,loading belt,external cargo mount,medical bay,med bay,medbay,sickbay,sick bay,autodoc,armoury,brig,\
        barracks,low berth,emergency low berth,berth,cabin,cabin space,high,luxury,middle,double occupancy,single occupancy,\
        acceleration seat,acceleration bench,workshop,laboratory,lab,library,office,briefing room,training facilities,gym,galley,\
        biosphere,vault,mail vault,locker,ship's locker,probe drone,advanced probe drone,mining drone,drone,\
        grappling arm,tow cable,sensor station,life scanner,mineral detection suite,unrep system,\
        concealed compartment,escape pod,re entry pod,air/raft,air raft,atv,g/carrier,intellect,interface,expert,agent,database,\
        security,anti hijack,captain,commander,pilot,co pilot,astrogator,navigator,engineer,mechanic,maintenance,medic,steward,\
        gunner,officer,administrator,sensor operator,sensop,scientist,budget,decreased fuel,reduced fuel,size reduction,reduced size,increased size,\
        high technology,very advanced,bandwidth,range,damage,traits,smart,d,dd,dorsal,ventral,port,starboard,fore,forward,aft,\
        nose,tail,top,bottom,left,right,qty,quantity,lidar,radar,jammer,densitometer,neural activity sensor,multi environment space,\
        trophy lounge,lounge,theatre,swimming pool,studio,stable,gaming space,hot tub,wet bar,gourmet kitchen,entertainment system,\
        mail distribution array,smelter,mineral refinery,ramscoop,additional airlock,re entry capsule,prospecting buggy,\
        life scanner analysis suite,translator,purser,cook,surgeon,deckhand,bosun"),
];

/// The phrases that begin with each word, the longest first.
type Phrases = HashMap<String, Vec<(Vec<String>, Kind)>>;

fn spellings(choices: Words) -> impl Iterator<Item = (usize, &'static str)> {
    let choices = if let Words::Choice(choices) = choices {
        choices
    } else {
        &[]
    };
    choices
        .iter()
        .enumerate()
        .flat_map(|(place, words)| words.split('|').map(move |word| (place, word)))
}

fn without_size(name: &str) -> &str {
    BAY_SIZES
        .iter()
        .find_map(|size| name.strip_prefix(size))
        .unwrap_or(name)
        .trim_start()
}

fn weapon_phrases() -> impl Iterator<Item = (Term, String)> {
    let named = all_weapons()
        .iter()
        .filter(|stock| stock.housing != Housing::PointDefence)
        .flat_map(|stock| {
            let is_screen = stock.housing == Housing::Screen;
            let term = if is_screen {
                Term::Screen(stock.key())
            } else {
                Term::Weapon(without_size(stock.key()))
            };
            let name =
                (is_screen || stock.housing == Housing::Turret).then_some(&stock.weapon(true).name);
            stock
                .words
                .iter()
                .chain(name)
                .map(move |word| (term, without_size(word).to_string()))
        });
    let modifications = options()
        .modifications
        .iter()
        .map(|each| (Term::Modification(&each.name), each.name.clone()));
    named
        .chain(modifications)
        .chain(BAY_SIZES.map(|size| (Term::BaySize(size), size.into())))
}

fn option_phrases() -> impl Iterator<Item = (Term, String)> {
    let graded = |key: &'static str, choices: Words| {
        let grades = choices.words();
        spellings(choices)
            .filter(|(_, word)| *word != "none")
            .map(move |(place, word)| {
                (
                    Term::Fitting(Fitting::Graded {
                        key,
                        grade: grades[place],
                    }),
                    format!("{word} {key}"),
                )
            })
    };
    let grades = SensorGrade::VARIANTS
        .iter()
        .map(|&grade| (Term::Grade(grade), grade.key().into()));
    let programs = Program::VARIANTS
        .iter()
        .map(|&program| (Term::Program(program), program.key().into()));
    let facilities = spellings(FacilityKind::KIND)
        .map(|(place, word)| (Term::Facility(FacilityKind::VARIANTS[place]), word.into()));
    graded("stealth", Stealth::KIND)
        .chain(graded("signal_processing", SignalProcessing::KIND))
        .chain(grades)
        .chain(programs)
        .chain(facilities)
}

/// Where two have one spelling, the earlier holds.
static KNOWN: LazyLock<Phrases> = LazyLock::new(|| {
    let own = PHRASES
        .iter()
        .flat_map(|&(term, words)| words.split(',').map(move |words| (term, words.to_string())));
    let rounds = all_ordnance()
        .filter(|each| each.name.contains(' '))
        .map(|each| (Term::Round(each.load), each.name.clone()));
    let terms = own
        .chain(rounds)
        .chain(weapon_phrases())
        .chain(option_phrases())
        .map(|(term, words)| (Kind::Term(term), words));
    let numerals = (0..).zip(NUMERALS.split('|')).flat_map(|(value, words)| {
        words.split(',').map(move |words| {
            (
                Kind::Number(Number {
                    value: f64::from(value),
                    is_whole: true,
                }),
                words.to_string(),
            )
        })
    });
    let mut known = Phrases::new();
    for (kind, phrase) in terms.chain(numerals) {
        let words: Vec<String> = split(&[phrase], 0)
            .into_iter()
            .map(|token| token.word)
            .collect();
        known
            .entry(words.first().cloned().unwrap_or_default())
            .or_default()
            .push((words, kind));
    }
    known
        .values_mut()
        .for_each(|phrases| phrases.sort_by_key(|(words, _)| std::cmp::Reverse(words.len())));
    known
});

/// What the tokens begin with, and how many of them that takes.
pub fn longest_phrase(tokens: &[Token]) -> Option<(Kind, usize)> {
    let begins = |words: &[String]| {
        words.len() <= tokens.len()
            && words
                .iter()
                .zip(tokens)
                .all(|(word, token)| *word == token.word)
    };
    let (words, kind) = KNOWN
        .get(&tokens.first()?.word)?
        .iter()
        .find(|(words, _)| begins(words))?;
    Some((*kind, words.len()))
}

/// The fitting that is called just this.
pub fn fitting_named(name: &str) -> Option<Fitting> {
    let tokens = split(&[name], 0);
    let (kind, _) = longest_phrase(&tokens).filter(|(_, length)| *length == tokens.len())?;
    if let Kind::Term(Term::Fitting(fitting)) = kind {
        Some(fitting)
    } else {
        None
    }
}
