import type { Arrangement, Profile, ProfileEntry } from '../store/state.ts';
import { withProfile } from './arrange.ts';

function unusedName(wish: string, { profiles }: Arrangement): string {
  let name = wish;
  for (let count = 2; profiles.some((profile) => profile.name === name); count++) name = `${wish} (${count})`;
  return name;
}

/** Adds a profile and switches to it. */
export function addProfile(arrangement: Arrangement, name: string, entries: readonly ProfileEntry[]): Arrangement {
  const profile: Profile = { id: crypto.randomUUID(), name: unusedName(name, arrangement), entries, waiting: [] };
  return { ...arrangement, profiles: [...arrangement.profiles, profile], activeProfile: profile.id };
}

export function switchProfile(arrangement: Arrangement, id: string): Arrangement {
  const isOther = id !== arrangement.activeProfile && arrangement.profiles.some((profile) => profile.id === id);
  return isOther ? { ...arrangement, activeProfile: id } : arrangement;
}

export function renameProfile(arrangement: Arrangement, id: string, name: string): Arrangement {
  const profile = arrangement.profiles.find((each) => each.id === id);
  if (!profile || profile.name === name) return arrangement;
  return withProfile(arrangement, { ...profile, name: unusedName(name, arrangement) });
}

/** The last profile stays. No package is uninstalled. */
export function removeProfile(arrangement: Arrangement, id: string): Arrangement {
  const profiles = arrangement.profiles.filter((profile) => profile.id !== id);
  if (profiles.length === 0) return arrangement;
  return {
    ...arrangement,
    profiles,
    activeProfile: id === arrangement.activeProfile ? profiles[0]!.id : arrangement.activeProfile,
  };
}
