export * from './catalogues/contract';
export * from './ledger/contract';
export * from './permissions';
