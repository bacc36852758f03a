// The services that are installed now.

import { byId, element, rebuild } from './dom.js';

export const namesOf = (frame, kind) =>
  [...new Set(frame.services.filter(service => service.kind === kind).map(service => service.name))];

export class ServiceList {
  show(frame) {
    rebuild(byId('services'), frame.services, services => services.flatMap(({ kind, name, version, bundle }, index) => [
      ...(kind === services[index - 1]?.kind ? [] : [element('dt', {}, kind)]),
      element('dd', { title: bundle }, name, element('span', {}, version)),
    ]));
  }
}
