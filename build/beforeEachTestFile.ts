// Test files share a process, and must not see the systems that an earlier one built.
import { adoptSystems } from '#shared/rules/loadedSystems.ts';

adoptSystems([]);
