import type { ReactNode } from 'react';
import { dictionaryItems, itemsByDictionary } from '#domains/stock/shared';
import { ActionButton, CataloguePage, FormDialog, Loaded, useCall } from '#platform/web';

/** The stock's own units: goods are counted in its ledger. */
export default function UnitsPage(): ReactNode {
  return (
    <Loaded query={useCall(itemsByDictionary)}>
      {(all) => {
        const ids = all.flatMap(({ id, kind }) => (kind === 'unit' ? id : []));
        const form = (
          <FormDialog call={dictionaryItems.add} title="新增计量单位" only={['name']} initial={{ dictId: ids[0] }} />
        );
        if (ids.length === 0) return <p className="panel">请先在「物资字典」里新增一个用作“单位”的字典。</p>;
        return (
          <CataloguePage
            catalogue={dictionaryItems}
            fixed={{ dictId: ids.join(',') }}
            without={['dictId']}
            leading={<span className="quiet">商品和物资用同一套单位</span>}
            actions={
              <ActionButton type="primary" opens={form}>
                新增计量单位
              </ActionButton>
            }
          />
        );
      }}
    </Loaded>
  );
}
