// What the first screen can do without, and with it the rule systems. It is one list so that it loads as
// one file. Use these through `afterStart`: a plain import from the shell puts one back into the start.
export { Notifications } from '@mantine/notifications';
export { ActivityScreen } from './features/activity/ActivityScreen.tsx';
export { BackupsScreen } from './features/backups/BackupsScreen.tsx';
export { CalculatorsScreen } from './features/calculators/CalculatorsScreen.tsx';
export { ChartsScreen } from './features/charts/ChartsScreen.tsx';
export { DiceTray } from './features/dice/DiceTray.tsx';
export { EntryBeside, EntryScreen } from './features/entry/EntryScreen.tsx';
export { OnMaps, PlayerOnMaps } from './features/maps/OnMaps.tsx';
export { PlayerProse } from './features/players/PlayerProse.tsx';
export { PlayerShell } from './features/players/PlayerShell.tsx';
export { CluesAbout, SessionsCasting } from './features/plots/Appearances.tsx';
export {
  CluesScreen,
  PlayerCluesAbout,
  PlayerQuest,
  PlayerSession,
} from './features/plots/PlayerPlots.tsx';
export { QuestPlan } from './features/plots/QuestPlan.tsx';
export { Cast, SessionEnd, SessionPlan } from './features/plots/SessionPlan.tsx';
export { PrintScreen } from './features/print/PrintScreen.tsx';
export { RealmsScreen } from './features/realms/RealmsScreen.tsx';
export { CampaignSettings } from './shell/CampaignSettings.tsx';
export { GameMasterScreen } from './features/play/GameMasterScreen.tsx';
export { SessionNotes } from './features/play/QuickNotes.tsx';
export { EncounterScreenControls } from './features/playerScreen/ScreenControls.tsx';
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
export { SystemsScreen } from './features/systems/SystemsScreen.tsx';
export { ListScreen } from './features/lists/ListScreen.tsx';
export { TemplatesScreen } from './features/templates/TemplatesScreen.tsx';
export { Members } from './features/relations/Members.tsx';
export { PlayerMembers, PlayerRelations } from './features/relations/PlayerTies.tsx';
export { Ranks } from './features/relations/Ranks.tsx';
export { Relations } from './features/relations/Relations.tsx';
export { RelationshipsScreen } from './features/relations/RelationshipsScreen.tsx';
export { Ties } from './features/relations/Ties.tsx';
export { EntryEvents, EventsOf } from './features/time/EntryEvents.tsx';
export { EventDialog } from './features/time/EventDialog.tsx';
export { Transfers } from './features/transfer/Transfers.tsx';
export { TrashScreen } from './features/trash/TrashScreen.tsx';
export { ChronicleScreen, EntryChronicle } from './features/world/Chronicle.tsx';
export { ClockDialog } from './features/world/ClockDialog.tsx';
export { DeedDialog } from './features/world/DeedDialog.tsx';
export { NoteList } from './features/world/ReportView.tsx';
export { HoverPreview } from './features/writing/HoverPreview.tsx';
