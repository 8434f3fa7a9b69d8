import { formOf } from '@/anatomy/form';

/** Rays and flatfish. A species whose anatomy is at fault is reported by its body's status, and not here. */
export function liesFlat(species: string): boolean {
  try {
    const { silhouette, flatfish } = formOf(species);
    return silhouette === 'above' || flatfish !== undefined;
  } catch {
    return false;
  }
}
