import { useEffect } from 'react';
import { create } from 'zustand';

/** Rod Upgrades, open at this rod. */
export const rodAddress = ({ id }: { id: string }): string => `/rods?rod=${id}`;

const LONGEST_QUOTED = 32;

/** Words for a value in the address that names nothing, such as a `species` of "dodo". Null if it is known or absent. */
export function unknownWords(kind: string, value: string | null, isKnown: boolean): string | null {
  if (!value || isKnown) return null;
  const quoted = value.length > LONGEST_QUOTED ? `${value.slice(0, LONGEST_QUOTED)}…` : value;
  return `The address asks for the ${kind} “${quoted}”, but there is no such ${kind}.`;
}

/** What is wrong with the open page's address. The shell shows it as a notice. */
export const useAddressFault = create<string | null>(() => null);

export function useReportAddress(...faults: (string | null)[]): void {
  const words = faults.filter(Boolean).join(' ') || null;
  useEffect(() => {
    useAddressFault.setState(words);
    return () => useAddressFault.setState(null);
  }, [words]);
}
