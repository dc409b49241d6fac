export interface EncounterMode {
  id: string;
}
