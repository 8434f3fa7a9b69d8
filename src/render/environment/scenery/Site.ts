import { sceneryBuilder } from './shapes/sheets';
import { Survey } from './Survey';

/** One water while its scenery is being built, with a builder for each substance. */
export class Site extends Survey {
  readonly builders = {
    stone: sceneryBuilder(),
    glass: sceneryBuilder(),
    timber: sceneryBuilder(),
    leaves: sceneryBuilder(),
    foam: sceneryBuilder(),
    halos: sceneryBuilder(),
  };
}
