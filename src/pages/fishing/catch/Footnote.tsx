import type { ReactElement } from 'react';
import { useSettings } from '@/save/settings';
import { news } from '../guide/guidance';
import guide from '../guide/Guide.module.css';
import { OfferButton } from '../guide/OfferButton';
import { useSituation } from '../guide/useSituation';
import type { Menu } from '../menus/Menus';

interface Props {
  className: string;
  onOpen: (menu: Menu) => void;
}

/** A player who casts again straight from each catch never sees the Wisp's line, so its news comes here too. */
export function Footnote({ className, onOpen }: Props): ReactElement {
  const situation = useSituation();
  const silenced = useSettings(({ wisp }) => wisp === 'silent');
  const told = silenced || situation.hud.midnight ? undefined : news(situation);
  if (!told) return <p className={className}>{situation.prompts.fish} keeps it and casts again.</p>;
  return (
    <p className={`${guide.guide} ${className}`} data-news>
      <span>{told.words}</span>
      {told.offer && <OfferButton offer={told.offer} rod={told.rod} onOpen={onOpen} />}
    </p>
  );
}
