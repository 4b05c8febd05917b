export { allForms, mayOpen } from './design/find-form';
export { listOf } from './entries/columns';
export { entryRows, formTable, listForms } from './entries/entry-rows';
