import type { ReactNode } from 'react';
import { CataloguePage } from '#platform/web';
import { brands, categories, promises, specs, suppliers, tags, units } from './contract';

export const SuppliersPage = (): ReactNode => <CataloguePage catalogue={suppliers} />;
export const CategoriesPage = (): ReactNode => <CataloguePage catalogue={categories} />;
export const BrandsPage = (): ReactNode => <CataloguePage catalogue={brands} />;
export const SpecsPage = (): ReactNode => <CataloguePage catalogue={specs} />;
export const UnitsPage = (): ReactNode => <CataloguePage catalogue={units} />;
export const TagsPage = (): ReactNode => <CataloguePage catalogue={tags} />;
export const PromisesPage = (): ReactNode => <CataloguePage catalogue={promises} />;
