// What the first screen can do without, and with it the rule systems. It is one list so that it loads as
// one file. Use these through `afterStart`: a plain import from the shell puts one back into the start.
export { Notifications } from '@mantine/notifications';
export { ActivityScreen } from './activity/ActivityScreen.tsx';
export { BackupsScreen } from './backups/BackupsScreen.tsx';
export { CalculatorsScreen } from './calculators/CalculatorsScreen.tsx';
export { ChartsScreen } from './charts/ChartsScreen.tsx';
export { DiceTray } from './dice/DiceTray.tsx';
export { EntryBeside, EntryScreen } from './entry/EntryScreen.tsx';
export { OnMaps, PlayerOnMaps } from './maps/OnMaps.tsx';
export { PlayerProse } from './players/PlayerProse.tsx';
export { PlayerShell } from './players/PlayerShell.tsx';
export { CluesAbout, SessionsCasting } from './plots/Appearances.tsx';
export { CluesScreen, PlayerCluesAbout, PlayerQuest, PlayerSession } from './plots/PlayerPlots.tsx';
export { QuestPlan } from './plots/QuestPlan.tsx';
export { Cast, SessionEnd, SessionPlan } from './plots/SessionPlan.tsx';
export { PrintScreen } from './print/PrintScreen.tsx';
export { RealmsScreen } from './realms/RealmsScreen.tsx';
export { CampaignSettings } from './shell/CampaignSettings.tsx';
export { GameMasterScreen } from './stage/GameMasterScreen.tsx';
export { SessionNotes } from './stage/QuickNotes.tsx';
export { EncounterScreenControls } from './stage/ScreenControls.tsx';
export { CharacterSection as AnimaCharacterSection } from './systems/anima/character/CharacterSection.tsx';
export { FactionSection as AnimaFactionSection } from './systems/anima/FactionSection.tsx';
export { Workshop as AnimaWorkshop } from './systems/anima/item/Workshop.tsx';
export { MageSection as ChivalryMageSection } from './systems/chivalry/MageSection.tsx';
export { Workshop as ChivalryWorkshop } from './systems/chivalry/Workshop.tsx';
export { RealmSection as EnergyRealmSection } from './systems/energy/RealmSection.tsx';
export {
  BookSection as EnergyBookSection,
  SorcererSection as EnergySorcererSection,
} from './systems/energy/sections.tsx';
export { CharacterSection as SicariusCharacterSection } from './systems/sicarius/character/CharacterSection.tsx';
export { Forge as SicariusForge } from './systems/sicarius/forge/Forge.tsx';
export { GeneratorDialog as SicariusGeneratorDialog } from './systems/sicarius/generator/GeneratorDialog.tsx';
export { PlaceSection as SicariusPlaceSection } from './systems/sicarius/play/PlaceSection.tsx';
export { RealmSection as SicariusRealmSection } from './systems/sicarius/RealmSection.tsx';
export { SpellSection as SicariusSpellSection } from './systems/sicarius/spells/SpellSection.tsx';
export { ChargedSection as SolarChargedSection } from './systems/solar/ChargedSection.tsx';
export { PsychicSection as SolarPsychicSection } from './systems/solar/PsychicSection.tsx';
export { SystemsScreen } from './systems/SystemsScreen.tsx';
export { TableScreen } from './table/TableScreen.tsx';
export { TemplatesScreen } from './templates/TemplatesScreen.tsx';
export { Members } from './ties/Members.tsx';
export { PlayerMembers, PlayerRelations } from './ties/PlayerTies.tsx';
export { Ranks } from './ties/Ranks.tsx';
export { Relations } from './ties/Relations.tsx';
export { RelationshipsScreen } from './ties/RelationshipsScreen.tsx';
export { Ties } from './ties/Ties.tsx';
export { EntryEvents, EventsOf } from './time/EntryEvents.tsx';
export { EventDialog } from './time/EventDialog.tsx';
export { Transfers } from './transfer/Transfers.tsx';
export { TrashScreen } from './trash/TrashScreen.tsx';
export { ChronicleScreen, EntryChronicle } from './world/Chronicle.tsx';
export { ClockDialog } from './world/ClockDialog.tsx';
export { DeedDialog } from './world/DeedDialog.tsx';
export { NoteList } from './world/ReportView.tsx';
export { HoverPreview } from './writing/HoverPreview.tsx';
