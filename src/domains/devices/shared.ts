export * from './register/contract';
